package dev.weir.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** Records on their way to the disk, framed and off the heap. It grows to what the load needs, and is reused. */
final class Batch {
    private static final int INITIAL_BYTES = 16 << 10;

    private final CRC32C checksum = new CRC32C();
    private ByteBuffer bytes = ByteBuffer.allocateDirect(INITIAL_BYTES);
    private int size;
    private long end;

    int sizeBytes() {
        return size;
    }

    /** The number after the last record's. */
    long end() {
        return end;
    }

    long firstTimeMs() {
        return bytes.getLong(Frame.TIME);
    }

    void add(long number, int count, long timeMs, byte[] payload, int offset, int length) {
        makeRoom(length);
        bytes.put(size + Frame.HEADER_BYTES, payload, offset, length);
        frame(number, count, timeMs, length);
    }

    void add(long number, int count, long timeMs, ByteBuffer payload) {
        int length = payload.remaining();
        makeRoom(length);
        bytes.put(size + Frame.HEADER_BYTES, payload, payload.position(), length);
        frame(number, count, timeMs, length);
    }

    private void makeRoom(int payloadBytes) {
        int needed = size + Frame.HEADER_BYTES + payloadBytes;
        if (needed > bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect(Math.max(needed, 2 * bytes.capacity()))
                    .put(0, bytes, 0, size);
        }
    }

    private void frame(long number, int count, long timeMs, int length) {
        int start = size;
        size += Frame.HEADER_BYTES + length;
        end = number + count;
        bytes.putInt(start + Frame.LENGTH, length)
                .putLong(start + Frame.NUMBER, number)
                .putLong(start + Frame.TIME, timeMs)
                .putInt(start + Frame.COUNT, count);
        checksum.reset();
        checksum.update(bytes.limit(size).position(start + Frame.LENGTH));
        bytes.clear().putInt(start + Frame.CHECKSUM, (int) checksum.getValue());
    }

    void writeTo(DiskFile file, long offset) throws IOException {
        file.write(bytes.clear().limit(size), offset);
    }

    /** Tells the segment of each record, now that they are on disk, and becomes empty. */
    void drainTo(Segment segment) {
        bytes.clear();
        for (int at = 0; at < size; ) {
            int frameBytes = Frame.HEADER_BYTES + bytes.getInt(at + Frame.LENGTH);
            segment.grow(bytes.getLong(at + Frame.NUMBER), bytes.getLong(at + Frame.TIME), frameBytes);
            at += frameBytes;
        }
        clear();
    }

    void clear() {
        bytes.clear();
        size = 0;
    }
}
