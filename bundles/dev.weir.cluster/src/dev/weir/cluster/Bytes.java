package dev.weir.cluster;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A little-endian buffer that grows. */
public final class Bytes {
    private ByteBuffer buffer = wrap(new byte[256]);

    /** For reading what was written here. */
    public static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The buffer, with room for so many more bytes. It is valid until the next call. */
    public ByteBuffer room(int count) {
        if (buffer.remaining() < count) {
            int capacity = Math.max(2 * buffer.capacity(), Math.addExact(size(), count));
            buffer = wrap(Arrays.copyOf(buffer.array(), capacity)).position(size());
        }
        return buffer;
    }

    public int size() {
        return buffer.position();
    }

    /** Returns what has been written, and starts afresh. */
    public byte[] take() {
        byte[] written = Arrays.copyOf(buffer.array(), size());
        buffer.clear();
        return written;
    }
}
