package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * Who wrote a batch, so that it is not written twice. It is stored in the batch's own record, so no crash parts them.
 *
 * @param name a client's idempotency key, or a recorder's name
 * @param value the digest of the client's events, or the recorder's last sequence number
 */
record Mark(Kind kind, String name, long value) {

    static final Mark NONE = new Mark(Kind.NONE, "", 0);

    /** The positions are stored. */
    enum Kind {
        NONE,
        KEY,
        SEQUENCE
    }

    byte[] encode() {
        if (kind == Kind.NONE) {
            return new byte[1];
        }
        byte[] text = name.getBytes(UTF_8);
        return ByteBuffer.allocate(1 + Integer.BYTES + text.length + Long.BYTES)
                .put((byte) kind.ordinal())
                .putInt(text.length)
                .put(text)
                .putLong(value)
                .array();
    }

    static Mark decode(ByteBuffer bytes) {
        Kind kind = Kind.values()[bytes.get()];
        if (kind == Kind.NONE) {
            return NONE;
        }
        byte[] text = new byte[bytes.getInt()];
        bytes.get(text);
        return new Mark(kind, new String(text, UTF_8), bytes.getLong());
    }
}
