package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes every change to a journal's files, in an order that a crash may interrupt anywhere. A step that failed may be
 * repeated. One thread at a time.
 */
final class SegmentWriter implements Closeable {
    private final Folder folder;
    private final CommitMark mark;
    private final Segments segments;
    private final long trimmedBytes;
    private JournalOptions options;
    private DiskFile file;

    /** The successor's file may exist already, so nothing more may go into the segment before it. */
    private boolean rolling;

    /** Opens the files, and trims a torn tail. It changes none of them if it finds damage. */
    static SegmentWriter recover(Folder folder, JournalOptions options) throws IOException {
        List<Long> firsts = folder.numbers(Segment.EXTENSION);
        CommitMark mark = CommitMark.open(folder, !firsts.isEmpty());
        try {
            return new SegmentWriter(folder, options, mark, firsts);
        } catch (IOException | RuntimeException e) {
            mark.close();
            throw e;
        }
    }

    private SegmentWriter(Folder folder, JournalOptions options, CommitMark mark, List<Long> firsts)
            throws IOException {
        this.folder = folder;
        this.options = options;
        this.mark = mark;
        segments = new Segments(promised(firsts));
        Segment newest = segments.newest();
        long foundBytes = newest.sizeBytes();
        long end = newest.recover(mark.end());
        trimmedBytes = foundBytes - newest.sizeBytes();
        file = folder.disk().edit(newest.path());
        try {
            // A process that was killed leaves writes that can be read and are not yet on disk.
            file.truncate(newest.sizeBytes());
            file.sync();
            folder.disk().syncFolder(folder.path());
            mark.advanceEnd(end);
            folder.sweep();
            for (long first : firsts) {
                if (first < mark.first()) {
                    Segment.delete(folder, first);
                }
            }
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    private List<Segment> promised(List<Long> firsts) throws IOException {
        if (firsts.isEmpty() && mark.end() == 0) {
            return List.of(Segment.create(folder, 0, Long.MIN_VALUE));
        }
        if (!firsts.contains(mark.first())) {
            throw new DamagedException(folder.file(mark.first(), Segment.EXTENSION), 0, "the file is missing");
        }
        List<Segment> found = new ArrayList<>();
        for (long first : firsts.subList(firsts.indexOf(mark.first()), firsts.size())) {
            found.add(Segment.open(folder, first));
        }
        return found;
    }

    Segments segments() {
        return segments;
    }

    long end() {
        return mark.end();
    }

    void setRetention(Retention retention) {
        options = options.withRetention(retention);
    }

    long trimmedBytes() {
        return trimmedBytes;
    }

    /**
     * Puts the batch on disk and empties it. After a failure it must be given the same batch, which it writes again
     * from its start: a sync that has failed once may later succeed without the data.
     */
    void commit(Batch batch) throws IOException {
        rollIfSpent(batch.firstTimeMs());
        Segment newest = segments.newest();
        batch.writeTo(file, newest.sizeBytes());
        file.sync();
        mark.advanceEnd(batch.end());
        batch.drainTo(newest);
    }

    /** Takes back whatever a failed commit has written. The mark goes first, as it may promise those records. */
    void rollBack() throws IOException {
        mark.advanceEnd(mark.end());
        file.truncate(segments.newest().sizeBytes());
        file.sync();
    }

    /** Must not be called between a failed commit and its repetition, except by that. */
    void rollIfSpent(long nowMs) throws IOException {
        Segment old = segments.newest();
        rolling |= !old.isEmpty() && options.isSpent(old.sizeBytes(), nowMs - old.firstTimeMs());
        if (rolling) {
            old.saveIndex();
            Segment successor = Segment.create(folder, mark.end(), old.lastTimeMs());
            DiskFile sealed = file;
            file = folder.disk().edit(successor.path());
            segments.add(successor);
            rolling = false;
            sealed.close();
        }
    }

    /** Deletes the sealed segments that retention lets go, if they lie wholly below the floor. */
    void expire(long nowMs, long floor) throws IOException {
        Retention retention = options.retention();
        List<Segment> all = segments.all();
        long bytes = segments.sizeBytes();
        int count = 0;
        for (Segment oldest : all.subList(0, all.size() - 1)) {
            if (oldest.end() > floor
                    || bytes <= retention.maxBytes() && nowMs - oldest.lastTimeMs() <= retention.maxAgeMs()) {
                break;
            }
            bytes -= oldest.sizeBytes();
            count++;
        }
        if (count > 0) {
            mark.advanceFirst(Math.max(mark.first(), all.get(count).first()));
            segments.removeOldest(count);
            for (Segment expired : all.subList(0, count)) {
                Segment.delete(folder, expired.first());
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (mark) {
            file.close();
        }
    }
}
