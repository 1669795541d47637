package dev.weir.cli.files;

import dev.weir.formats.write.JsonText;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object a row. */
final class JsonLinesPrinter implements RowPrinter.WithChanges {
    private final PrintWriter out;
    private final StringBuilder line = new StringBuilder();

    JsonLinesPrinter(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void print(
            @Nullable String change, String statement, String stream, long timeMs, Map<String, @Nullable Object> row) {
        line.setLength(0);
        line.append(change == null ? "{" : "{\"change\":\"" + change + "\",");
        JsonText.append(line.append("\"statement\":"), statement);
        JsonText.append(line.append(",\"stream\":"), stream);
        JsonText.append(line.append(",\"time\":").append(timeMs).append(",\"row\":"), row);
        out.append(line.append("}\n"));
    }

    @Override
    public void flush() {
        out.flush();
    }
}
