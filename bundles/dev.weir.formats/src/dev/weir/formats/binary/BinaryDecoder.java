package dev.weir.formats.binary;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Reads one stream of the binary format, in pieces of any size. The sender's properties meet the receiver's by name,
 * so either side may have more. Numbers and repeated short strings allocate nothing. For one thread.
 */
public final class BinaryDecoder {
    private static final int MAX_HEADER_BYTES = 1 << 20;

    private final List<EventType> types;
    private final StringPool strings = new StringPool();
    private FrameReader[] readers = {};
    private int bytesNeeded;

    public BinaryDecoder(List<EventType> types) {
        this.types = List.copyOf(types);
    }

    /**
     * Decodes the next event, and the stream's header before it if that is still due.
     *
     * @param rows gives a row with every property null for an index into this decoder's types
     * @return false if the buffer ends inside a frame, whose bytes stay unread
     * @throws FormatException after which the stream goes on with the next frame if {@link FormatException#canSkip()}
     */
    public boolean decode(ByteBuffer in, IntFunction<RowWriter> rows) {
        in.order(ByteOrder.BIG_ENDIAN);
        if (readers.length == 0 && !readHeader(in)) {
            return false;
        }
        int end = frameEnd(in, in.position(), Limits.MAX_EVENT_SIZE);
        if (end < 0) {
            return false;
        }
        int limit = in.limit();
        try {
            in.limit(end);
            int type = readers.length == 1 ? 0 : Wire.getCount(in);
            if (type < 0 || type >= readers.length) {
                throw FormatException.badRecord("a frame is of a type that the stream's header does not list.");
            }
            readers[type].read(in, rows, strings);
            return true;
        } catch (BufferUnderflowException e) {
            throw FormatException.badRecord("a frame ends before its last value.");
        } finally {
            in.limit(limit).position(end);
        }
    }

    /** After {@link #decode} has returned false: the capacity that a buffer needs to hold the unfinished frame. */
    public int bytesNeeded() {
        return bytesNeeded;
    }

    /** Reads a frame's length and returns where the frame ends; or, if it is not all there, goes back and returns -1. */
    private int frameEnd(ByteBuffer in, int backTo, int maxLength) {
        int length = Wire.getCount(in);
        if (length > maxLength) {
            throw FormatException.badInput(Limits.tooLarge());
        }
        if (length != Wire.INCOMPLETE && length <= in.remaining()) {
            return in.position() + length;
        }
        bytesNeeded = in.position() - backTo + Math.max(length, 1);
        in.position(backTo);
        return -1;
    }

    /** Reads only the header, for a protocol that puts other bytes before the frames. False if it is not all there. */
    public boolean readHeader(ByteBuffer in) {
        int start = in.position();
        bytesNeeded = Integer.BYTES + 1;
        if (in.remaining() < bytesNeeded) {
            return false;
        }
        if (in.getInt() != Wire.MAGIC) {
            throw FormatException.badInput(
                    "the stream does not start with WEIR, so it is not in the binary format. Is it JSON or CSV?");
        }
        int version = in.get();
        if (version != Wire.VERSION) {
            throw FormatException.badInput("the stream has version " + version
                    + " of the binary format, and this Weir reads version " + Wire.VERSION + ".");
        }
        int end = frameEnd(in, start, MAX_HEADER_BYTES);
        if (end >= 0) {
            readers = readTypes(in.slice(in.position(), end - in.position()));
            in.position(end);
        }
        return end >= 0;
    }

    private FrameReader[] readTypes(ByteBuffer header) {
        try {
            FrameReader[] sent = new FrameReader[Wire.getLength(header)];
            if (sent.length == 0 || sent.length > Limits.MAX_COLUMNS) {
                throw new BufferUnderflowException();
            }
            for (int i = 0; i < sent.length; i++) {
                sent[i] = FrameReader.of(header, types, sent.length == 1);
            }
            return sent;
        } catch (BufferUnderflowException e) {
            throw FormatException.badInput("the stream's header is damaged.");
        }
    }
}
