package dev.weir.adapters.file;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes a line of CSV or JSON for each event. A CSV file has the columns of all the types that are wired to it. */
public final class FileOutput implements OutputAdapter {
    private @Nullable Lines lines;
    private @Nullable List<String> csvColumns;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        Path file = context.dataFolder().resolve(settings.text("path")).toAbsolutePath();
        boolean csv = settings.has("format")
                ? "csv".equals(settings.text("format"))
                : file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        List<String> columns = CsvText.columns(context.receivedTypes());
        Header header = csv && !columns.isEmpty() ? new Header(CsvText.line(columns)) : Header.NONE;
        Files.createDirectories(file.resolve("..").normalize());
        // A pipe or a device cannot be read back.
        boolean exactly = context.journalId().isPresent() && (Files.isRegularFile(file) || !Files.exists(file));
        lines = exactly
                ? ExactFile.open(context, file, header, settings.isTrue("append"))
                : PlainFile.open(file, header, settings.isTrue("append"));
        csvColumns = csv ? columns : null;
        context.describe("writing " + file);
    }

    @Override
    public void deployed() throws IOException {
        lines().deployed();
    }

    @Override
    public void write(Row event) throws IOException {
        write(event, 0);
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        lines().add(csvColumns == null ? JsonText.of(event) : CsvText.line(event, csvColumns), sequence);
    }

    @Override
    public void flush() throws IOException {
        lines().flush();
    }

    @Override
    public long lastWritten() {
        return lines().lastWritten();
    }

    @Override
    public long delivered(long flushed) throws IOException {
        return lines().delivered(flushed);
    }

    @Override
    public void stop() throws IOException {
        if (lines != null) {
            lines.close();
        }
    }

    private Lines lines() {
        return requireNonNull(lines);
    }
}
