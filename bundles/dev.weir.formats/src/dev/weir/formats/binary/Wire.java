package dev.weir.formats.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** The constants and the smallest pieces of the binary format, which {@code docs/binary-format.md} describes. */
public final class Wire {
    static final int MAGIC = 0x57454952;
    static final byte VERSION = 1;

    static final byte BOOLEAN = 'Z';
    static final byte INT = 'I';
    static final byte LONG = 'L';
    static final byte FLOAT = 'F';
    static final byte DOUBLE = 'D';
    static final byte STRING = 'S';
    static final byte JSON = 'J';
    static final String CODES = "ZILFDSJ";

    /** What {@link #getCount} returns when the buffer ends inside the count. */
    static final int INCOMPLETE = -1;

    private static final int MAX_COUNT_BITS = 28;

    private Wire() {}

    static byte codeOf(Type type) {
        if (!(type instanceof Scalar scalar)) {
            return JSON;
        }
        return switch (scalar) {
            case BOOLEAN -> Wire.BOOLEAN;
            case INT -> Wire.INT;
            case LONG -> Wire.LONG;
            case FLOAT -> Wire.FLOAT;
            case DOUBLE -> Wire.DOUBLE;
            case STRING -> Wire.STRING;
            default -> JSON;
        };
    }

    /** Seven bits a byte, lowest first; the top bit says that another byte follows. */
    public static void putCount(ByteBuffer out, int count) {
        int rest = count;
        for (; rest > 0x7F; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    static int sizeOfCount(int count) {
        return (Integer.SIZE - Integer.numberOfLeadingZeros(count | 1) + 6) / 7;
    }

    public static int getCount(ByteBuffer in) {
        int count = 0;
        for (int shift = 0; shift < MAX_COUNT_BITS; shift += 7) {
            if (!in.hasRemaining()) {
                return INCOMPLETE;
            }
            byte next = in.get();
            count |= (next & 0x7F) << shift;
            if (next >= 0) {
                return count;
            }
        }
        return Integer.MAX_VALUE;
    }

    /** A count of things that lie within the current frame, each at least a byte long. */
    static int getLength(ByteBuffer in) {
        int length = getCount(in);
        if (length == INCOMPLETE || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return length;
    }

    /** ASCII text allocates nothing. */
    public static void putString(ByteBuffer out, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7F) {
                byte[] bytes = text.getBytes(UTF_8);
                putCount(out, bytes.length);
                out.put(bytes);
                return;
            }
        }
        putCount(out, text.length());
        for (int i = 0; i < text.length(); i++) {
            out.put((byte) text.charAt(i));
        }
    }

    static String getString(ByteBuffer in) {
        byte[] bytes = new byte[getLength(in)];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }
}
