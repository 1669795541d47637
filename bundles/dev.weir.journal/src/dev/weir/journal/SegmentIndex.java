package dev.weir.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The number, time and offset of a segment's first record, and of one in every 16 KB after it. It lies off the heap.
 * Its file only saves time: one that is missing or damaged is worked out again from the segment.
 */
final class SegmentIndex {
    static final int STEP_BYTES = 16 << 10;

    private static final String KIND = "WEIRINDX";
    private static final int NUMBER = 0;
    private static final int TIME = 8;
    private static final int OFFSET = 16;
    private static final int ENTRY_BYTES = 20;
    private static final int MAX_BYTES = 4 << 20;

    private ByteBuffer entries;
    private int count;
    private long nextOffset;

    SegmentIndex() {
        this(ByteBuffer.allocateDirect(16 * ENTRY_BYTES), 0);
    }

    private SegmentIndex(ByteBuffer entries, int count) {
        this.entries = entries;
        this.count = count;
    }

    /** Takes every record in order, on one thread, and keeps a few. */
    void offer(long number, long timeMs, long offset) {
        if (offset >= nextOffset) {
            nextOffset = offset + STEP_BYTES;
            add(number, timeMs, (int) offset);
        }
    }

    private synchronized void add(long number, long timeMs, int offset) {
        int at = count++ * ENTRY_BYTES;
        if (at == entries.capacity()) {
            entries = ByteBuffer.allocateDirect(2 * at).put(0, entries, 0, at);
        }
        entries.putLong(at + NUMBER, number).putLong(at + TIME, timeMs).putInt(at + OFFSET, offset);
    }

    /** A record from which reading on reaches that number soon, or null for the segment's start. */
    @Nullable
    Place before(long number) {
        return lastBelow(NUMBER, number + 1);
    }

    /** A record from which reading on soon reaches the first of that time or later, or null for the segment's start. */
    @Nullable
    Place beforeTime(long timeMs) {
        return lastBelow(TIME, timeMs);
    }

    record Place(long number, long offset) {}

    private synchronized @Nullable Place lastBelow(int field, long bound) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entries.getLong(middle * ENTRY_BYTES + field) < bound) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int at = (low - 1) * ENTRY_BYTES;
        return low == 0 ? null : new Place(entries.getLong(at + NUMBER), entries.getInt(at + OFFSET));
    }

    /** Writes the file, and does not sync it. */
    void save(Disk disk, Path path, long segmentFirst) throws IOException {
        ByteBuffer used = entries.slice(0, count * ENTRY_BYTES);
        try (DiskFile file = disk.edit(path)) {
            file.truncate(0);
            file.write(Stamp.encode(KIND, segmentFirst, checksum(used)), 0);
            file.write(used, Stamp.BYTES);
        }
    }

    /** Returns null unless the file is there and sound. */
    static @Nullable SegmentIndex load(Disk disk, Path path, long segmentFirst) throws IOException {
        try (DiskFile file = disk.read(path)) {
            Stamp stamp = Stamp.read(KIND, file, path, 0);
            ByteBuffer entries = ByteBuffer.allocateDirect((int) Math.min(file.size() - Stamp.BYTES, MAX_BYTES));
            file.read(entries, Stamp.BYTES);
            boolean sound = stamp.first() == segmentFirst && stamp.second() == checksum(entries.flip());
            return sound ? new SegmentIndex(entries, entries.limit() / ENTRY_BYTES) : null;
        } catch (NoSuchFileException | DamagedException e) {
            return null;
        }
    }

    private static long checksum(ByteBuffer entries) {
        CRC32C checksum = new CRC32C();
        checksum.update(entries.duplicate());
        return checksum.getValue();
    }
}
