package dev.weir.flink.connector;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.cluster.Spool;
import dev.weir.flink.shuffle.Event;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** The {@link Spool}s of {@code weir run}, as a source and a sink. */
public final class SpoolConnector {
    private SpoolConnector() {}

    /** @param ports one for each type */
    public static Input input(String file, List<EventType> types, List<Integer> ports) {
        return FileConnector.input("input", new Format(types, ports), Path.fromLocalFile(new File(file)));
    }

    /** For one task. Its inlets are the spool's kinds. */
    public static Sink<Event> output(String file, List<EventType> types) {
        return context -> new Output(new Spool.Writer(
                java.nio.file.Path.of(file),
                types,
                context.getUserCodeClassLoader().asClassLoader()));
    }

    @SuppressWarnings("serial")
    private static final class Format extends SimpleStreamFormat<Event> {
        private static final long serialVersionUID = 1L;

        private final List<EventType> types;
        private final List<Integer> ports;

        Format(List<EventType> types, List<Integer> ports) {
            this.types = List.copyOf(types);
            this.ports = List.copyOf(ports);
        }

        @Override
        public Reader<Event> createReader(Configuration configuration, FSDataInputStream stream) {
            Spool.Reader spool = new Spool.Reader(stream, types, Format.class.getClassLoader());
            return new Reader<>() {
                @Override
                public @Nullable Event read() throws IOException {
                    return spool.read() instanceof Spool.Item item ? eventOf(item) : null;
                }

                @Override
                public void close() throws IOException {
                    spool.close();
                }
            };
        }

        private Event eventOf(Spool.Item item) {
            Event event = new Event().setToTick(item.timeMs());
            if (item.row() instanceof Row row) {
                event.set(ports.get(item.kind()), row.retain(), false).stamp().set(item.timeMs(), 0, 0, false);
            }
            return event;
        }

        @Override
        public TypeInformation<Event> getProducedType() {
            return Event.TYPE;
        }
    }

    private record Output(Spool.Writer spool) implements SinkWriter<Event> {
        @Override
        public void write(Event event, Context context) throws IOException {
            spool.write(new Spool.Item(event.stamp().timeMs(), event.port(), event.row(), event.isRemoval()));
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() throws IOException {
            spool.close();
        }
    }
}
