package dev.weir.flink.connector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Intake;
import dev.weir.api.adapter.Settings;
import dev.weir.cluster.JobException;
import dev.weir.flink.shuffle.Event;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.apache.flink.api.common.serialization.BulkWriter;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.enumerate.NonSplittingRecursiveEnumerator;
import org.apache.flink.connector.file.src.reader.StreamFormat;
import org.apache.flink.core.fs.FSDataOutputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.functions.sink.filesystem.OutputFileConfig;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.jspecify.annotations.Nullable;

/** The file adapter as Flink's {@link FileSource} and {@link FileSink}. */
public final class FileConnector {
    private FileConnector() {}

    public static Input input(AdapterSite site) {
        try {
            Intake.onlyEventType(new TaskContext(site));
            ReadOptions.forAdapter(site.settings());
        } catch (IOException | IllegalArgumentException e) {
            throw site.fault(e);
        }
        Path path = pathOf(site);
        return input(site.plan().name(), new DataFileFormat(site, path), path);
    }

    /** Flink would otherwise pass over a file whose name starts with a dot or an underscore. */
    static Input input(String name, StreamFormat<Event> format, Path path) {
        return new Input(
                name,
                FileSource.forRecordStreamFormat(format, path)
                        .setFileEnumerator(() -> new NonSplittingRecursiveEnumerator(any -> true))
                        .build(),
                1);
    }

    /** The path names a folder. Each checkpoint adds a finished file to it. */
    public static Sink<Event> output(AdapterSite site) {
        Settings settings = site.settings();
        boolean csv = settings.has("format")
                ? settings.text("format").equals("csv")
                : settings.text("path").toLowerCase(Locale.ROOT).endsWith(".csv");
        List<String> columns = csv ? List.copyOf(CsvText.columns(site.receivedTypes())) : null;
        return FileSink.<Event>forBulkFormat(pathOf(site), out -> new Lines(out, columns))
                .withBucketAssigner(new BasePathBucketAssigner<>())
                .withOutputFileConfig(new OutputFileConfig("part", csv ? ".csv" : ".jsonl"))
                .build();
    }

    private static Path pathOf(AdapterSite site) {
        String text = site.settings().text("path");
        Path path = new Path(text);
        if (path.isAbsolute()) {
            return path;
        }
        if (site.dataFolder() == null) {
            throw new JobException(site.plan().name() + ": the path '" + text + "' is relative. Give the job --data"
                    + " FOLDER, naming a folder that all the cluster's machines share.");
        }
        return new Path(site.dataFolder(), text);
    }

    private static final class Lines implements BulkWriter<Event> {
        private final Writer out;
        private final @Nullable List<String> csvColumns;

        Lines(FSDataOutputStream file, @Nullable List<String> csvColumns) throws IOException {
            this.out = new BufferedWriter(new OutputStreamWriter(file, UTF_8));
            this.csvColumns = csvColumns;
            if (csvColumns != null) {
                out.append(CsvText.line(csvColumns)).append('\n');
            }
        }

        @Override
        public void addElement(Event event) throws IOException {
            out.append(csvColumns == null ? JsonText.of(event.row()) : CsvText.line(event.row(), csvColumns))
                    .append('\n');
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }

        @Override
        public void finish() throws IOException {
            flush();
        }
    }
}
