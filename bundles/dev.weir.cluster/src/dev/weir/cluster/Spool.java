package dev.weir.cluster;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A temporary file of events and clock steps, by which the command line and Flink's JVM hand each other rows. */
public final class Spool {
    private static final int CLOCK_STEP = -1;
    private static final int BUFFER_BYTES = 1 << 16;

    private Spool() {}

    /**
     * An event, or without a row a clock step.
     *
     * @param kind a place in the spool's list of types
     * @param row valid until the next item is read
     */
    public record Item(long timeMs, int kind, @Nullable Row row, boolean removal) {
        public static Item clockStep(long timeMs) {
            return new Item(timeMs, CLOCK_STEP, null, false);
        }
    }

    private static List<RowCodec> codecs(List<EventType> types, ClassLoader classes) {
        return types.stream().map(type -> new RowCodec(type, classes)).toList();
    }

    /** Writes a spool. */
    public static final class Writer implements Closeable {
        private final OutputStream out;
        private final List<RowCodec> codecs;
        private final Bytes item = new Bytes();

        public Writer(Path file, List<EventType> types, ClassLoader classes) throws IOException {
            codecs = codecs(types, classes);
            out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES);
        }

        public void write(Item next) throws IOException {
            item.room(2 * Integer.BYTES + Long.BYTES + 1)
                    .putInt(0)
                    .putLong(next.timeMs())
                    .putInt(next.kind())
                    .put((byte) (next.removal() ? 1 : 0));
            if (next.row() instanceof Row row) {
                codecs.get(next.kind()).write(row, item);
            }
            item.room(0).putInt(0, item.size() - Integer.BYTES);
            out.write(item.take());
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** Reads a spool. */
    public static final class Reader implements Closeable {
        private final InputStream in;
        private final List<RowCodec> codecs;

        public Reader(InputStream in, List<EventType> types, ClassLoader classes) {
            this.in = new BufferedInputStream(in, BUFFER_BYTES);
            codecs = codecs(types, classes);
        }

        /** Null at the end. */
        public @Nullable Item read() throws IOException {
            byte[] length = in.readNBytes(Integer.BYTES);
            if (length.length == 0) {
                return null;
            }
            ByteBuffer item = Bytes.wrap(in.readNBytes(Bytes.wrap(length).getInt()));
            long timeMs = item.getLong();
            int kind = item.getInt();
            boolean removal = item.get() != 0;
            return new Item(
                    timeMs, kind, kind == CLOCK_STEP ? null : codecs.get(kind).read(item), removal);
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
