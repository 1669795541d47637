package dev.weir.adapters.tcp;

import dev.weir.adapters.support.Intake;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.read.MessageDecoder;
import java.io.IOException;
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

    /** After {@link #next} has thrown: the bytes of the event, which began at a position, or the start of them. */
    default byte[] rejected(ByteBuffer bytes, int start) {
        byte[] event = new byte[bytes.position() - start];
        bytes.get(start, event);
        return event;
    }

    /** The types that senders send. A lone {@code DeadLetter} is one of them, such as another application's. */
    static List<EventType> sentTypes(AdapterContext context) throws IOException {
        return context.emittedTypes().size() == 1 ? context.emittedTypes() : Intake.eventTypes(context);
    }

    /** Its rows are asked for by their index in {@link #sentTypes}. */
    static Framing of(AdapterContext context) throws IOException {
        String format = context.settings().text("format");
        List<EventType> types = sentTypes(context);
        if (format.equals("binary")) {
            return new Binary(new BinaryDecoder(types));
        }
        if (types.size() != 1) {
            throw new IllegalArgumentException("lines do not say their type, so with format = " + format
                    + " the adapter must emit exactly one. Use format = binary, or an adapter for each type.");
        }
        ReadOptions options = ReadOptions.forMessages(context.settings());
        return new Lines(
                format.equals("csv")
                        ? MessageDecoder.csv(types.getFirst(), options)
                        : MessageDecoder.json(types.getFirst(), options));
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
