package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.journal.JournalReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Steps through a stretch of a stream's events without copying them. For one thread. */
public final class Entries implements Closeable {

    private final JournalReader reader;
    private final long base;
    private final long end;
    private ByteBuffer payload = ByteBuffer.allocate(0);
    private long number;
    private long recordEnd;
    private byte[] typeBytes = {};
    private String type = "";
    private int dataOffset;
    private int dataLength;

    /** The reader stands before the record that holds {@code from}, and counts from {@code base}. */
    Entries(JournalReader reader, long base, long from, long end) {
        this.reader = reader;
        this.base = base;
        this.end = end;
        number = from - 1;
    }

    /** Moves to the next event, or returns false after the last. */
    public boolean next() throws IOException {
        if (number + 1 >= end) {
            return false;
        }
        if (number + 1 >= recordEnd) {
            if (!reader.next()) {
                return false;
            }
            payload = reader.payload();
            recordEnd = base + reader.number() + reader.count();
            skip(payload, number + 1 - base - reader.number());
        }
        number++;
        readType();
        dataLength = payload.getInt();
        dataOffset = payload.position();
        payload.position(dataOffset + dataLength);
        return true;
    }

    /** Moves a record's payload past so many events. */
    static ByteBuffer skip(ByteBuffer payload, long events) {
        for (long part = 0; part < 2 * events; part++) {
            int length = payload.getInt();
            payload.position(payload.position() + length);
        }
        return payload;
    }

    private void readType() {
        int length = payload.getInt();
        int start = payload.position();
        if (!Arrays.equals(payload.array(), start, start + length, typeBytes, 0, typeBytes.length)) {
            typeBytes = Arrays.copyOfRange(payload.array(), start, start + length);
            type = new String(typeBytes, UTF_8);
        }
        payload.position(start + length);
    }

    public long number() {
        return number;
    }

    /** When the stream took the event. */
    public long timeMs() {
        return reader.timeMs();
    }

    public String type() {
        return type;
    }

    /** The event as JSON. */
    public String data() {
        return new String(payload.array(), dataOffset, dataLength, UTF_8);
    }

    void copyData(PageText out) throws IOException {
        out.bytes(payload.array(), dataOffset, dataLength);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
