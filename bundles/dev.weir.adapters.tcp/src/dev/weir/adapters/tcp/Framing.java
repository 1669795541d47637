package dev.weir.adapters.tcp;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.read.MessageDecoder;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntFunction;

/** Cuts one connection's bytes into events. */
interface Framing {
    /**
     * Decodes the next event into a row from the function.
     *
     * @return false if the buffer ends first
     * @throws FormatException for an event that cannot be read
     */
    boolean next(ByteBuffer bytes, IntFunction<RowWriter> rows);

    /** After {@link #next} has returned false, the capacity that the buffer needs to get further. */
    int capacityNeeded(ByteBuffer bytes);

    /** Lets the last line count although the sender ended without a line break. The buffer is being filled. */
    default void endOfInput(ByteBuffer bytes) {}

    static Framing of(AdapterContext context) {
        String format = context.settings().text("format");
        List<EventType> types = context.emittedTypes();
        if (format.equals("binary")) {
            return new Binary(new BinaryDecoder(types));
        }
        if (types.size() != 1) {
            throw new IllegalArgumentException("lines do not say their type, so with format = " + format
                    + " the adapter must emit exactly one. Use format = binary, or an adapter for each type.");
        }
        return new Lines(
                format.equals("csv")
                        ? MessageDecoder.csv(types.getFirst(), ReadOptions.forAdapter())
                        : MessageDecoder.json(types.getFirst(), ReadOptions.forAdapter()));
    }

    /** Frames that say their own length. */
    record Binary(BinaryDecoder decoder) implements Framing {
        @Override
        public boolean next(ByteBuffer bytes, IntFunction<RowWriter> rows) {
            return decoder.decode(bytes, rows);
        }

        @Override
        public int capacityNeeded(ByteBuffer bytes) {
            return decoder.bytesNeeded();
        }
    }
}
