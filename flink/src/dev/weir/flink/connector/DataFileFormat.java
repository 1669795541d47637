package dev.weir.flink.connector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Intake;
import dev.weir.api.EventType;
import dev.weir.flink.shuffle.Event;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Reads a file as the server does. After a failure, Flink reads it again and passes over the events that it has had. */
final class DataFileFormat extends SimpleStreamFormat<Event> {
    private static final long serialVersionUID = 1L;

    private final AdapterSite site;
    private final Path path;

    DataFileFormat(AdapterSite site, Path path) {
        this.site = site;
        this.path = path;
    }

    @Override
    public Reader<Event> createReader(Configuration configuration, FSDataInputStream stream) throws IOException {
        try {
            return new Events(stream);
        } catch (FormatException e) {
            throw site.fault(e);
        }
    }

    @Override
    public TypeInformation<Event> getProducedType() {
        return Event.TYPE;
    }

    private final class Events implements Reader<Event> {
        private final FSDataInputStream stream;
        private final EventType type;
        private final Intake intake;
        private final RowReader reader;
        private @Nullable Event next;

        Events(FSDataInputStream stream) throws IOException {
            this.stream = stream;
            TaskContext context = new TaskContext(site);
            context.direct(0, this::keep);
            type = Intake.onlyEventType(context);
            intake = new Intake(context);
            ReadOptions options = ReadOptions.forAdapter(context.settings()).withNotes(context::reportError);
            // Of a local file, the reader can look as far ahead as it needs to settle a date's or a number's form.
            String scheme = path.toUri().getScheme();
            DataFile file = scheme == null || scheme.equals("file")
                    ? DataFile.of(java.nio.file.Path.of(path.getPath()), options)
                    : DataFile.of(path.toString(), stream, options);
            reader = file.read(type);
        }

        /** Flink reads on one thread and hands the events to another. */
        private void keep(Event event) {
            next = new Event().set(event.port(), event.row().retain(), false);
            next.stamp().set(event.stamp());
        }

        @Override
        public @Nullable Event read() throws IOException {
            next = null;
            boolean more = true;
            while (more && next == null) {
                more = readRecord();
            }
            return next;
        }

        private boolean readRecord() throws IOException {
            try {
                if (!reader.read(intake.row(type))) {
                    return false;
                }
                intake.send();
            } catch (FormatException e) {
                if (!e.canSkip()) {
                    throw site.fault(e);
                }
                intake.reject(path.toString(), e.input().getBytes(UTF_8), String.valueOf(e.getMessage()));
            }
            return true;
        }

        @Override
        public void close() throws IOException {
            try (stream) {
                reader.close();
            }
        }
    }
}
