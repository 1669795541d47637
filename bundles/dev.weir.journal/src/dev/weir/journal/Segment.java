package dev.weir.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One file of records. Only the newest grows; once it has a successor it is sealed, and never changes again. */
final class Segment {
    static final String EXTENSION = "journal";

    private static final String KIND = "WEIRJRNL";
    private static final String INDEX_EXTENSION = "index";

    private final Folder folder;
    private final Path path;
    private final long first;
    private final long timeBeforeMs;
    private volatile long sizeBytes;
    private volatile long end = Long.MAX_VALUE;
    private volatile @Nullable SegmentIndex index;
    private long firstTimeMs;
    private volatile long lastTimeMs;

    private Segment(Folder folder, long first, long timeBeforeMs, long sizeBytes) {
        this.folder = folder;
        this.path = folder.file(first, EXTENSION);
        this.first = first;
        this.timeBeforeMs = timeBeforeMs;
        this.lastTimeMs = timeBeforeMs;
        this.sizeBytes = sizeBytes;
    }

    static Segment create(Folder folder, long first, long timeBeforeMs) throws IOException {
        Segment segment = new Segment(folder, first, timeBeforeMs, Stamp.BYTES);
        folder.publish(segment.path, file -> file.write(Stamp.encode(KIND, first, timeBeforeMs), 0));
        segment.index = new SegmentIndex();
        return segment;
    }

    /** Reads only the header. */
    static Segment open(Folder folder, long first) throws IOException {
        Path path = folder.file(first, EXTENSION);
        try (DiskFile file = folder.disk().read(path)) {
            Stamp stamp = Stamp.read(KIND, file, path, 0);
            if (stamp.first() != first) {
                throw new DamagedException(path, 0, "its header says that it starts at number " + stamp.first());
            }
            return new Segment(folder, first, stamp.second(), file.size());
        }
    }

    static void delete(Folder folder, long first) throws IOException {
        folder.disk().delete(folder.file(first, INDEX_EXTENSION));
        folder.disk().delete(folder.file(first, EXTENSION));
    }

    Path path() {
        return path;
    }

    DiskFile read() throws IOException {
        return folder.disk().read(path);
    }

    long first() {
        return first;
    }

    /** The successor's first number, or the greatest number while there is none. */
    long end() {
        return end;
    }

    /** The time of the last record before this segment. */
    long timeBeforeMs() {
        return timeBeforeMs;
    }

    long firstTimeMs() {
        return firstTimeMs;
    }

    long lastTimeMs() {
        return lastTimeMs;
    }

    /** How much of the file is synced, and may be read. */
    long sizeBytes() {
        return sizeBytes;
    }

    boolean isEmpty() {
        return sizeBytes == Stamp.BYTES;
    }

    /**
     * Makes this the growing segment again after a restart: keeps the sound records at its start, and returns the
     * number after them.
     *
     * @param promisedEnd a fault before this number is damage, and is thrown
     */
    long recover(long promisedEnd) throws IOException {
        try (RecordCursor cursor = new RecordCursor()) {
            cursor.moveTo(this, null);
            Segment sound = new Segment(folder, first, timeBeforeMs, Stamp.BYTES);
            sound.index = new SegmentIndex();
            try {
                while (cursor.nextNumber() < promisedEnd || !cursor.isAtEnd()) {
                    cursor.advance();
                    sound.grow(cursor.number(), cursor.timeMs(), cursor.frameBytes());
                }
            } catch (DamagedException e) {
                if (cursor.nextNumber() < promisedEnd) {
                    throw e;
                }
            }
            index = sound.index;
            sizeBytes = sound.sizeBytes;
            firstTimeMs = sound.firstTimeMs;
            lastTimeMs = sound.lastTimeMs;
            return cursor.nextNumber();
        }
    }

    /** Takes note of a record that is on disk. One thread at a time. */
    void grow(long number, long timeMs, int frameBytes) {
        long offset = sizeBytes;
        if (offset == Stamp.BYTES) {
            firstTimeMs = timeMs;
        }
        Objects.requireNonNull(index).offer(number, timeMs, offset);
        lastTimeMs = timeMs;
        sizeBytes = offset + frameBytes;
    }

    void saveIndex() throws IOException {
        index().save(folder.disk(), folder.file(first, INDEX_EXTENSION), first);
    }

    void seal(Segment successor) {
        lastTimeMs = successor.timeBeforeMs;
        end = successor.first;
    }

    boolean holdsIndex() {
        return index != null;
    }

    /** Frees a sealed segment's index until it is next needed. */
    void dropIndex() {
        index = null;
    }

    SegmentIndex index() throws IOException {
        SegmentIndex found = index;
        if (found == null) {
            found = SegmentIndex.load(folder.disk(), folder.file(first, INDEX_EXTENSION), first);
            found = found == null ? scan() : found;
            index = found;
        }
        return found;
    }

    /** Indexes the records up to any damage, which is reported to whoever reads that far. */
    private SegmentIndex scan() throws IOException {
        SegmentIndex scanned = new SegmentIndex();
        try (RecordCursor cursor = new RecordCursor()) {
            cursor.moveTo(this, null);
            while (cursor.nextNumber() < end) {
                long offset = cursor.nextOffset();
                cursor.advance();
                scanned.offer(cursor.number(), cursor.timeMs(), offset);
            }
            return scanned;
        } catch (DamagedException e) {
            return scanned;
        }
    }
}
