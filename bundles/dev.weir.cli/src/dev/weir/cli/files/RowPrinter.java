package dev.weir.cli.files;

import dev.weir.cli.Terminal;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints statements' output in one of the forms of {@code --format}. Nothing is sure to show before a flush. */
public interface RowPrinter {
    /** The choices of {@code --format}. */
    enum Form {
        JSONL,
        CSV,
        TABLE
    }

    /** A printer that can also say what a replay found of a row. Either all its rows have that, or none. */
    interface WithChanges extends RowPrinter {
        void print(
                @Nullable String change,
                String statement,
                String stream,
                long timeMs,
                Map<String, @Nullable Object> row);

        @Override
        default void print(String statement, String stream, long timeMs, Map<String, @Nullable Object> row) {
            print(null, statement, stream, timeMs, row);
        }
    }

    /**
     * @param form null for a table on a terminal, and JSON Lines anywhere else
     * @param columns those that rows are known to have, for a CSV header that never changes
     * @param zone in which a table shows times
     */
    static WithChanges of(@Nullable Form form, Terminal terminal, List<String> columns, ZoneId zone) {
        return switch (form != null ? form : terminal.outIsTerminal() ? Form.TABLE : Form.JSONL) {
            case JSONL -> new JsonLinesPrinter(terminal.out());
            case CSV -> new CsvPrinter(terminal.out(), columns);
            case TABLE -> new TablePrinter(terminal.out(), zone);
        };
    }

    /** @param stream {@code insert} or {@code remove} */
    void print(String statement, String stream, long timeMs, Map<String, @Nullable Object> row);

    void flush();
}
