package dev.weir.formats.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of a short string that was seen before into the same interned {@code String}, with no allocation.
 * Its hash is then cached, and it compares with a rule's literal by identity. The pool is bounded: when it is full,
 * new strings are simply allocated.
 */
public final class StringPool {
    private static final int MAX_POOLED_BYTES = 48;
    private static final int MAX_SLOTS = 1 << 16;
    private static final int MAX_PROBES = 32;

    /** Up to seven bytes and their count are a key by themselves. Longer strings have a negative hash for a key. */
    private static final int MAX_PACKED_BYTES = 7;

    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long[] keys = new long[64];
    private @Nullable String[] strings = new String[64];
    private byte[][] spellings = new byte[64][];
    private int size;

    public StringPool() {}

    /** Reads a string and its length. */
    public String read(ByteBuffer in) {
        int length = Wire.getLength(in);
        int start = in.position();
        in.position(start + length);
        if (length > MAX_POOLED_BYTES) {
            return new String(bytes(in, start, length), UTF_8);
        }
        long key = length <= MAX_PACKED_BYTES && in.limit() - start >= Long.BYTES
                ? packedKey(in, start, length)
                : key(in, start, length);
        int slot = home(key);
        for (int probe = 0; probe < MAX_PROBES; probe++, slot = (slot + 1) & (keys.length - 1)) {
            String known = strings[slot];
            if (known == null) {
                return add(slot, key, bytes(in, start, length));
            }
            if (keys[slot] == key && (key >= 0 || isSpelt(spellings[slot], in, start, length))) {
                return known;
            }
        }
        return new String(bytes(in, start, length), UTF_8);
    }

    private static long key(ByteBuffer in, int start, int length) {
        long key = length;
        long factor = length <= MAX_PACKED_BYTES ? 256 : SPREAD;
        for (int i = 0; i < length; i++) {
            key = key * factor + (in.get(start + i) & 0xFF);
        }
        return length <= MAX_PACKED_BYTES ? key : key | Long.MIN_VALUE;
    }

    /** The same key from one load, where eight bytes can be read. */
    private static long packedKey(ByteBuffer in, int start, int length) {
        long word = in.order() == ByteOrder.BIG_ENDIAN ? in.getLong(start) : Long.reverseBytes(in.getLong(start));
        return ((long) length << (Long.SIZE - Byte.SIZE) | word >>> Byte.SIZE)
                >>> (Byte.SIZE * (MAX_PACKED_BYTES - length));
    }

    private int home(long key) {
        return (int) ((key * SPREAD) >>> 40) & (keys.length - 1);
    }

    private static boolean isSpelt(byte[] spelling, ByteBuffer in, int start, int length) {
        if (spelling.length != length) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (spelling[i] != in.get(start + i)) {
                return false;
            }
        }
        return true;
    }

    private static byte[] bytes(ByteBuffer in, int start, int length) {
        byte[] bytes = new byte[length];
        in.get(start, bytes);
        return bytes;
    }

    private String add(int slot, long key, byte[] spelling) {
        if (size * 2 >= MAX_SLOTS) {
            return new String(spelling, UTF_8);
        }
        String string = new String(spelling, UTF_8).intern();
        put(slot, key, string, spelling);
        if (++size * 2 >= keys.length && keys.length < MAX_SLOTS) {
            grow();
        }
        return string;
    }

    private void put(int slot, long key, @Nullable String string, byte[] spelling) {
        keys[slot] = key;
        strings[slot] = string;
        spellings[slot] = spelling;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable String[] oldStrings = strings;
        byte[][] oldSpellings = spellings;
        keys = new long[oldKeys.length * 2];
        strings = new String[keys.length];
        spellings = new byte[keys.length][];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldStrings[old] != null) {
                int slot = home(oldKeys[old]);
                while (strings[slot] != null) {
                    slot = (slot + 1) & (keys.length - 1);
                }
                put(slot, oldKeys[old], oldStrings[old], oldSpellings[old]);
            }
        }
    }
}
