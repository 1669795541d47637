package dev.weir.formats.csv;

import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The first lines of an input, looked at without consuming them. */
final class CsvPreview {
    private static final int MAX_LINES = 60;

    /** A row that is not blank, with empty text for missing values. */
    record Row(long line, List<String> cells) {
        int filled() {
            return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
        }
    }

    private final long firstLine;
    private final List<String> lines = new ArrayList<>();

    CsvPreview(TextInput input) throws IOException {
        this.firstLine = input.line() + 1;
        input.moveToNextLine();
        int ahead = 0;
        boolean hasText = false;
        while (lines.size() < MAX_LINES
                && ahead < Limits.MAX_EVENT_SIZE
                && (!hasText || input.arrivesSoon(ahead))
                && input.peek(ahead) >= 0) {
            int length = input.lineLength(ahead);
            boolean secondHalfOfCrLf = ahead > 0 && input.peek(ahead - 1) == '\r' && input.peek(ahead) == '\n';
            if (!secondHalfOfCrLf && length <= Limits.MAX_EVENT_SIZE) {
                lines.add(input.peekText(ahead, length));
                hasText |= !lines.getLast().isBlank();
            }
            ahead += length + 1;
        }
    }

    List<String> lines() {
        return lines;
    }

    /** The rows as they are with this separator, leaving out lines that cannot be split with it. */
    List<Row> rows(char separator) {
        List<Row> rows = new ArrayList<>();
        int start = 0;
        while (start < lines.size()) {
            start += addRow(start, separator, rows);
        }
        return rows;
    }

    /** Returns how many lines to move on by. */
    private int addRow(int start, char separator, List<Row> rows) {
        CsvSplitter splitter = new CsvSplitter(separator);
        try {
            for (int end = start; end < lines.size(); end++) {
                if (splitter.add(lines.get(end))) {
                    Row row = new Row(firstLine + start, CsvRecords.texts(splitter.values()));
                    if (row.filled() > 0 && !lines.get(start).startsWith("```")) {
                        rows.add(row);
                    }
                    return end - start + 1;
                }
            }
            return 1;
        } catch (FormatException wrongSeparatorOrBadLine) {
            return 1;
        }
    }
}
