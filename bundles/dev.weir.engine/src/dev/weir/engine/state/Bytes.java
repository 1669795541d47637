package dev.weir.engine.state;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing buffer of variable-length numbers and strings. {@link StateReader} reads them back. */
final class Bytes {
    private static final int GAP_BYTES = 5;

    private byte[] bytes = new byte[64];
    private int size;

    void writeLong(long value) {
        reserve(10);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
    }

    /** Reversed, so that a round number's trailing zeros take no room. */
    void writeDouble(double value) {
        writeLong(Long.reverseBytes(Double.doubleToRawLongBits(value)));
    }

    /** Character by character, so that a lone surrogate survives. */
    void writeString(String text) {
        writeLong(text.length());
        for (int i = 0; i < text.length(); i++) {
            writeLong(text.charAt(i) - 64);
        }
    }

    /** Leaves room for a number that is not known yet, and returns the place to give {@link #fillGap}. */
    int leaveGap() {
        reserve(GAP_BYTES);
        size += GAP_BYTES;
        return size;
    }

    /** The number is padded to the gap's length, which a reader does not notice. */
    void fillGap(int place, int value) {
        long rest = (long) value << 1;
        for (int i = place - GAP_BYTES; i < place; i++, rest >>>= 7) {
            bytes[i] = (byte) (rest & 0x7F | (i < place - 1 ? 0x80 : 0));
        }
    }

    void append(Bytes other) {
        reserve(other.size);
        System.arraycopy(other.bytes, 0, bytes, size, other.size);
        size += other.size;
    }

    int size() {
        return size;
    }

    void copyTo(ByteBuffer target) {
        target.put(bytes, 0, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, Math.addExact(size, more)));
        }
    }
}
