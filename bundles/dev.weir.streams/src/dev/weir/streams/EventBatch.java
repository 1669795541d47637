package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Events that are appended together, as one record of the journal. One thread fills it, and may use it again. */
public final class EventBatch {

    /** One event's type and data together. */
    public static final int MAX_EVENT_BYTES = 16 << 20;

    private static final int INITIAL_BYTES = 8 << 10;

    private ByteBuffer bytes = ByteBuffer.allocate(INITIAL_BYTES);
    private int count;

    public EventBatch() {}

    /**
     * @param json one JSON value on one line, in UTF-8. Feeds copy it as it is
     * @throws StreamException if the event is too large
     */
    public void add(String type, byte[] json) {
        byte[] name = type.getBytes(UTF_8);
        if ((long) name.length + json.length > MAX_EVENT_BYTES) {
            throw new StreamException(
                    StreamException.Reason.MALFORMED, "The event is larger than a stream's limit of 16 MiB.");
        }
        makeRoom(2 * Integer.BYTES + name.length + json.length);
        bytes.putInt(name.length).put(name).putInt(json.length).put(json);
        count++;
    }

    public int count() {
        return count;
    }

    public int sizeBytes() {
        return bytes.position();
    }

    public void clear() {
        bytes = bytes.capacity() > INITIAL_BYTES ? ByteBuffer.allocate(INITIAL_BYTES) : bytes.clear();
        count = 0;
    }

    /** Tells a request that is repeated from another one under the same key. */
    long digest() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(bytes.array(), 0, bytes.position());
            return ByteBuffer.wrap(digest.digest()).getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    /** The events and then the mark, valid until the batch changes. */
    ByteBuffer payload(Mark mark) {
        byte[] trailer = mark.encode();
        makeRoom(trailer.length);
        return bytes.duplicate().put(trailer).flip();
    }

    private void makeRoom(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(Math.max(bytes.position() + more, 2 * bytes.capacity()))
                    .put(bytes.flip());
        }
    }
}
