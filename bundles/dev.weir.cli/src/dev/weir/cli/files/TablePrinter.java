package dev.weir.cli.files;

import dev.weir.cli.Printable;
import dev.weir.formats.write.CsvText;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns, for people. Rows are held back in blocks to learn the widths. Columns only ever appear and widen,
 * and the header is printed again when they do. The time and the stream appear once there is something to tell.
 */
final class TablePrinter implements RowPrinter.WithChanges {
    private static final int BLOCK_ROWS = 500;
    private static final String GAP = "  ";

    /** @param rank keeps the leading columns first, and apart from a rule's column of the same name */
    private record Column(int rank, String title) {}

    private static final Column CHANGE = new Column(-1, "change");
    private static final Column TIME = new Column(0, "time");
    private static final Column STATEMENT = new Column(1, "statement");
    private static final Column STREAM = new Column(2, "stream");
    private static final int RANK_OF_VALUES = 3;

    private final PrintWriter out;
    private final DateTimeFormatter timeFormat;
    private final List<Map<Column, String>> block = new ArrayList<>();
    private final Map<Column, Integer> widths = new LinkedHashMap<>();
    private final Set<Column> numeric = new HashSet<>();
    private boolean headerDue;
    private boolean printedAny;

    TablePrinter(PrintWriter out, ZoneId zone) {
        this.out = out;
        this.timeFormat = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS").withZone(zone);
    }

    @Override
    public void print(
            @Nullable String change, String statement, String stream, long timeMs, Map<String, @Nullable Object> row) {
        Map<Column, String> cells = new LinkedHashMap<>();
        if (change != null) {
            cells.put(CHANGE, change);
        }
        if (timeMs != 0) {
            cells.put(TIME, timeFormat.format(Instant.ofEpochMilli(timeMs)));
        }
        cells.put(STATEMENT, Printable.line(statement));
        if (!"insert".equals(stream)) {
            cells.put(STREAM, stream);
        }
        row.forEach((name, value) -> {
            Column column = new Column(RANK_OF_VALUES, Printable.line(name));
            cells.put(column, value == null ? "null" : Printable.line(CsvText.plain(value)));
            if (value instanceof Number) {
                numeric.add(column);
            }
        });
        cells.forEach(this::makeRoom);
        block.add(cells);
        if (block.size() >= BLOCK_ROWS) {
            flush();
        }
    }

    private void makeRoom(Column column, String cell) {
        int needed = Math.max(cell.length(), column.title().length());
        if (needed > widths.getOrDefault(column, -1)) {
            widths.put(column, needed);
            headerDue = true;
        }
    }

    @Override
    public void flush() {
        List<Column> columns = widths.keySet().stream()
                .sorted(Comparator.comparingInt(Column::rank))
                .toList();
        if (headerDue) {
            out.print(printedAny ? "\n" : "");
            printLine(columns, Column::title);
            headerDue = false;
            printedAny = true;
        }
        for (Map<Column, String> cells : block) {
            printLine(columns, column -> cells.getOrDefault(column, column.equals(STREAM) ? "insert" : ""));
        }
        block.clear();
        out.flush();
    }

    private void printLine(List<Column> columns, Function<Column, String> cells) {
        StringBuilder line = new StringBuilder();
        for (Column column : columns) {
            String cell = cells.apply(column);
            String padding = " ".repeat(Math.max(0, widths.getOrDefault(column, 0) - cell.length()));
            line.append(numeric.contains(column) ? padding + cell : cell + padding)
                    .append(GAP);
        }
        out.append(line.toString().stripTrailing()).append('\n');
    }
}
