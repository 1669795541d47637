package dev.weir.cli.files;

import dev.weir.formats.write.CsvText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One table for all statements. A row with a column that the header lacks starts a new, wider header. */
final class CsvPrinter implements RowPrinter.WithChanges {
    private static final List<String> LEADING = List.of("statement", "stream", "time");
    private static final List<String> LEADING_IN_A_REPLAY = List.of("change", "statement", "stream", "time");

    private final PrintWriter out;
    private final Set<String> columns;

    CsvPrinter(PrintWriter out, List<String> knownColumns) {
        this.out = out;
        this.columns = new LinkedHashSet<>(knownColumns);
        if (!columns.isEmpty()) {
            printHeader(LEADING);
        }
    }

    /** The leading columns give way to a rule's own column of the same name. */
    private void printHeader(List<String> leading) {
        List<String> header = new ArrayList<>();
        for (String name : leading) {
            header.add(columns.stream().anyMatch(name::equalsIgnoreCase) ? "weir_" + name : name);
        }
        header.addAll(columns);
        out.append(CsvText.line(header)).append('\n');
    }

    @Override
    public void print(
            @Nullable String change, String statement, String stream, long timeMs, Map<String, @Nullable Object> row) {
        if (columns.addAll(row.keySet())) {
            printHeader(change == null ? LEADING : LEADING_IN_A_REPLAY);
        }
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(statement, stream, timeMs));
        if (change != null) {
            values.addFirst(change);
        }
        columns.forEach(column -> values.add(row.get(column)));
        out.append(CsvText.line(values)).append('\n');
    }

    @Override
    public void flush() {
        out.flush();
    }
}
