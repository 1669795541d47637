package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * An append-only log of byte records, in a folder of segments. Each record has a time and takes one number or several,
 * counting from 0. Any thread may call any method.
 *
 * <p>Appending only copies into a buffer. Whoever syncs next commits all that has gathered there, while appends go on
 * into a second buffer. The journal has no thread of its own; a {@link Committer} gives it one.
 *
 * <p>When a write fails, as on a full disk, appends are refused until a sync succeeds. The records that had been
 * accepted stay in memory and keep their numbers, so an owner may act on a record as soon as it is appended.
 */
public final class Journal implements Closeable {
    public static final int MAX_RECORD_BYTES = 64 << 20;

    private final Path folder;
    private final Closeable folderLock;
    private final int bufferBytes;
    private final Segments segments;

    /** Guards the writer and {@link #committing}. It is taken before {@link #appendLock}. */
    private final Object commitLock = new Object();

    private final SegmentWriter writer;
    private Batch committing = new Batch();

    private final Object appendLock = new Object();
    private Batch filling = new Batch();
    private long next;
    private long lastTimeMs;
    private boolean closed;
    private @Nullable Thread sleeper;

    private volatile long synced;
    private volatile long floor;
    private volatile @Nullable RefusedException failure;

    private Journal(Path folder, Closeable folderLock, SegmentWriter writer, JournalOptions options) {
        this.folder = folder;
        this.folderLock = folderLock;
        this.writer = writer;
        bufferBytes = options.bufferBytes();
        segments = writer.segments();
        next = writer.end();
        synced = next;
        lastTimeMs = segments.newest().lastTimeMs();
    }

    /**
     * Opens a journal or starts one. It checks each segment's header and all of the newest, whose torn tail it trims.
     * Damage in older records is reported when they are read.
     */
    public static Journal open(Disk disk, Path folder, JournalOptions options) throws IOException {
        disk.createFolder(folder);
        Closeable lock = disk.lock(folder);
        try {
            return new Journal(folder, lock, SegmentWriter.recover(new Folder(disk, folder), options), options);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /**
     * Appends a record that takes one number, and returns that. It waits for the disk only if the buffer is full.
     *
     * @param timeMs is raised to the previous record's, if it is earlier
     * @throws RefusedException if the record was not taken
     */
    public long append(long timeMs, byte[] payload, int offset, int length) throws IOException {
        while (true) {
            synchronized (appendLock) {
                if (admits(length)) {
                    filling.add(next, 1, Math.max(timeMs, lastTimeMs), payload, offset, length);
                    return accepted(timeMs, 1);
                }
            }
            sync();
        }
    }

    /** Appends a record that takes {@code count} numbers, and returns the first. The buffer is left as it was. */
    public long append(long timeMs, int count, ByteBuffer payload) throws IOException {
        if (count < 1) {
            throw new IllegalArgumentException("A record takes at least one number.");
        }
        while (true) {
            synchronized (appendLock) {
                if (admits(payload.remaining())) {
                    filling.add(next, count, Math.max(timeMs, lastTimeMs), payload);
                    return accepted(timeMs, count);
                }
            }
            sync();
        }
    }

    private boolean admits(int length) throws IOException {
        if (length > MAX_RECORD_BYTES) {
            throw new IllegalArgumentException("A record of " + length + " bytes is over the limit of 64 MB.");
        }
        if (closed) {
            throw new IOException("The journal in " + folder + " is closed.");
        }
        RefusedException refusal = failure;
        if (refusal != null) {
            throw refusal;
        }
        return filling.sizeBytes() == 0 || filling.sizeBytes() + Frame.HEADER_BYTES + length <= bufferBytes;
    }

    private long accepted(long timeMs, int count) {
        lastTimeMs = Math.max(timeMs, lastTimeMs);
        next += count;
        if (sleeper != null) {
            LockSupport.unpark(sleeper);
            sleeper = null;
        }
        return next - count;
    }

    /** Returns once all that has been appended is on disk. */
    public void sync() throws RefusedException {
        sync(next());
    }

    /** Returns once the numbers below {@code end} are on disk. Callers that wait together share one commit. */
    public void sync(long end) throws RefusedException {
        if (synced >= end) {
            return;
        }
        synchronized (commitLock) {
            try {
                while (synced < end) {
                    commit();
                }
            } catch (IOException e) {
                RefusedException refusal = new RefusedException(folder, e);
                failure = refusal;
                throw refusal;
            }
        }
    }

    private void commit() throws IOException {
        if (committing.sizeBytes() == 0) {
            synchronized (appendLock) {
                if (filling.sizeBytes() == 0) {
                    throw new IllegalArgumentException("Number " + next + " has not been appended.");
                }
                Batch full = filling;
                filling = committing;
                committing = full;
            }
        }
        writer.commit(committing);
        // In this order, so that a thread which sees its record on disk is not refused its next append.
        failure = null;
        synced = writer.end();
    }

    /**
     * Forgets every record that is not on disk, so that none of them turns up later or after a crash, and takes appends
     * again. Their numbers will be given out again, so it is only for an owner that appends and syncs in turn. It needs
     * no free space. If it throws, nothing is forgotten.
     */
    public void discardUnsynced() throws IOException {
        synchronized (commitLock) {
            writer.rollBack();
            synchronized (appendLock) {
                committing.clear();
                filling.clear();
                next = synced;
                lastTimeMs = segments.newest().lastTimeMs();
                failure = null;
            }
        }
    }

    /** Parks until the next append, unless numbers from {@code end} on are taken already. For one thread only. */
    void awaitAppend(long end, long timeoutNs) {
        synchronized (appendLock) {
            if (next > end) {
                return;
            }
            sleeper = Thread.currentThread();
        }
        LockSupport.parkNanos(this, timeoutNs);
    }

    /** The oldest number that is kept. */
    public long first() {
        return segments.first();
    }

    /** The number that the next record will get. */
    public long next() {
        synchronized (appendLock) {
            return next;
        }
    }

    /** The numbers below this are on disk. */
    public long synced() {
        return synced;
    }

    /** The time of the last record appended, or the least {@code long} if there has been none. */
    public long lastTimeMs() {
        synchronized (appendLock) {
            return lastTimeMs;
        }
    }

    public long sizeBytes() {
        return segments.sizeBytes();
    }

    /** How much of a torn tail was cut off on opening. None of it had been acknowledged. */
    public long trimmedBytes() {
        return writer.trimmedBytes();
    }

    /** Why appends are being refused, or null if they are not. */
    public @Nullable RefusedException failure() {
        return failure;
    }

    /** Reads on from the record that holds this number. */
    public JournalReader read(long number) throws ExpiredException {
        return read(number, new byte[JournalReader.SPACE_BYTES]);
    }

    /** The same, in space that the caller lends until the reader is closed. The reader takes more if it needs it. */
    public JournalReader read(long number, byte[] space) throws ExpiredException {
        JournalReader reader = new JournalReader(this, segments, space);
        reader.seek(number);
        return reader;
    }

    /** The number of the first record on disk whose time is this or later, or {@link #synced} if there is none. */
    public long numberAt(long timeMs) throws IOException {
        while (true) {
            long end = synced;
            Segment segment = segments.holdingTime(timeMs);
            try {
                return numberAt(timeMs, segment, end);
            } catch (ExpiredException | NoSuchFileException e) {
                if (segment.first() >= first()) {
                    throw e;
                }
            }
        }
    }

    private long numberAt(long timeMs, Segment segment, long end) throws IOException {
        SegmentIndex.Place place = segments.indexOf(segment).beforeTime(timeMs);
        try (JournalReader reader = read(place == null ? segment.first() : place.number())) {
            while (reader.next() && reader.number() < end) {
                if (reader.timeMs() >= timeMs) {
                    return reader.number();
                }
            }
            return end;
        }
    }

    /** Reads every record that is kept, throws at the first damage, and returns how many there are. */
    public long verify() throws IOException {
        long records = 0;
        try (JournalReader reader = read(first())) {
            while (reader.next()) {
                records++;
            }
        }
        return records;
    }

    /** Lets retention remove numbers below this one. Until it is called, everything is kept. */
    public void keepFrom(long number) {
        floor = number;
    }

    /** Replaces the retention that the journal was opened with. */
    public void setRetention(Retention retention) {
        synchronized (commitLock) {
            writer.setRetention(retention);
        }
    }

    /** Applies retention. It needs no free space to delete, so it can relieve a full disk. */
    public void retain(long nowMs) throws IOException {
        synchronized (commitLock) {
            writer.expire(nowMs, floor);
            if (committing.sizeBytes() == 0) {
                writer.rollIfSpent(nowMs);
                writer.expire(nowMs, floor);
            }
        }
    }

    /** Syncs and closes. It closes even if the sync fails. */
    @Override
    public void close() throws IOException {
        synchronized (commitLock) {
            synchronized (appendLock) {
                if (closed) {
                    return;
                }
                closed = true;
            }
            try (folderLock;
                    writer) {
                sync();
            }
        }
    }
}
