package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;

/**
 * Reads a journal's records in order, while it is written. It sees only what is on disk, so nothing that it has
 * returned can be lost in a crash. It is for one thread at a time, and takes no lock of the writer's.
 */
public final class JournalReader implements Closeable {
    /** The space that a short read takes. */
    public static final int SPACE_BYTES = RecordCursor.FIRST_READ_BYTES;

    private final Journal journal;
    private final Segments segments;
    private final RecordCursor cursor;
    private long wanted;
    private boolean placed;

    JournalReader(Journal journal, Segments segments, byte[] space) {
        this.journal = journal;
        this.segments = segments;
        cursor = new RecordCursor(space);
    }

    /** Makes the record that holds this number the next, even if it is yet to be written. */
    public void seek(long number) throws ExpiredException {
        if (number < segments.first()) {
            throw new ExpiredException(number, segments.first());
        }
        placed &= number == wanted;
        wanted = number;
    }

    /** Moves to the next record, or returns false if there is none yet. */
    public boolean next() throws IOException {
        if (wanted >= journal.synced()) {
            return false;
        }
        if (!placed || wanted >= cursor.segment().end()) {
            place();
        }
        do {
            cursor.advance();
        } while (cursor.nextNumber() <= wanted);
        wanted = cursor.nextNumber();
        return true;
    }

    private void place() throws IOException {
        Segment segment = segments.holding(wanted);
        try {
            cursor.moveTo(
                    segment,
                    wanted == segment.first() ? null : segments.indexOf(segment).before(wanted));
            placed = true;
        } catch (NoSuchFileException e) {
            if (wanted < segments.first()) {
                throw new ExpiredException(wanted, segments.first());
            }
            throw new DamagedException(segment.path(), 0, "the file is missing");
        }
    }

    /** The record's first number. */
    public long number() {
        return cursor.number();
    }

    /** How many numbers the record takes. */
    public int count() {
        return cursor.count();
    }

    public long timeMs() {
        return cursor.timeMs();
    }

    /** The record's bytes, from position to limit of a heap buffer that is valid until the reader moves. */
    public ByteBuffer payload() {
        return cursor.payload();
    }

    @Override
    public void close() throws IOException {
        placed = false;
        cursor.close();
    }
}
