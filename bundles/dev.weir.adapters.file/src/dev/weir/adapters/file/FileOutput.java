package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Writes a line of CSV or JSON for each event. A CSV file has the columns of all the types that are wired to it.
 * It uses streams and not channels, which an interrupt of the writing thread would close.
 */
public final class FileOutput implements OutputAdapter {
    private Writer out = Writer.nullWriter();
    private @Nullable List<String> csvColumns;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        Path file = context.dataFolder().resolve(settings.text("path")).toAbsolutePath();
        boolean csv = settings.has("format")
                ? "csv".equals(settings.text("format"))
                : file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        List<String> columns = CsvText.columns(context.receivedTypes());
        String header = csv && !columns.isEmpty() ? CsvText.line(columns) : "";
        boolean continues = settings.isTrue("append") && file.toFile().length() > 0;
        String opening = continues ? continuation(file, header) : header.isEmpty() ? "" : header + "\n";
        Files.createDirectories(file.resolve("..").normalize());
        out = new BufferedWriter(
                new OutputStreamWriter(new FileOutputStream(file.toFile(), settings.isTrue("append")), UTF_8));
        out.append(opening).flush();
        csvColumns = csv ? columns : null;
        context.describe("writing " + file);
    }

    /** What has to come before new lines: a line end, if a crash left the last one unfinished. */
    private static String continuation(Path file, String header) throws IOException {
        try (RandomAccessFile existing = new RandomAccessFile(file.toFile(), "r")) {
            byte[] start = new byte[(int) Math.min(existing.length(), header.getBytes(UTF_8).length + 1)];
            existing.readFully(start);
            if (!header.isEmpty() && !header.equals(new String(start, UTF_8).stripTrailing())) {
                throw new IOException(file + " has other columns than " + header
                        + ". Move it away, choose another path, or set append = false to overwrite it.");
            }
            existing.seek(existing.length() - 1);
            return existing.read() == '\n' ? "" : "\n";
        }
    }

    @Override
    public void write(Row event) throws IOException {
        out.append(csvColumns == null ? JsonText.of(event) : CsvText.line(event, csvColumns))
                .append('\n');
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void stop() throws IOException {
        out.close();
    }
}
