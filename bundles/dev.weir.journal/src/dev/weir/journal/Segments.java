package dev.weir.journal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;

/** A journal's segments in order, as any thread may search them. There is always at least one. */
final class Segments {
    /** Bounds the memory of indexes: 20 MB, for 16 GB of segments of the default size. */
    private static final int MAX_HELD_INDEXES = 256;

    private final Queue<Segment> indexed = new ArrayDeque<>();
    private volatile List<Segment> all;

    Segments(List<Segment> found) {
        for (int i = 1; i < found.size(); i++) {
            found.get(i - 1).seal(found.get(i));
        }
        all = List.copyOf(found);
    }

    List<Segment> all() {
        return all;
    }

    Segment newest() {
        return all.getLast();
    }

    long first() {
        return all.getFirst().first();
    }

    long sizeBytes() {
        return all.stream().mapToLong(Segment::sizeBytes).sum();
    }

    void add(Segment successor) {
        Segment sealed = newest();
        List<Segment> longer = new ArrayList<>(all);
        longer.add(successor);
        all = List.copyOf(longer);
        sealed.seal(successor);
        noteIndexOf(sealed);
    }

    void removeOldest(int count) {
        all.subList(0, count).forEach(Segment::dropIndex);
        all = List.copyOf(all.subList(count, all.size()));
    }

    Segment holding(long number) throws ExpiredException {
        Segment segment = last(candidate -> candidate.first() <= number);
        if (number < segment.first()) {
            throw new ExpiredException(number, segment.first());
        }
        return segment;
    }

    /** The segment with the first record of that time or later, if there is such a record. */
    Segment holdingTime(long timeMs) {
        return last(candidate -> candidate.timeBeforeMs() < timeMs);
    }

    /** The last of the leading segments that pass the test, or else the first. */
    private Segment last(Predicate<Segment> test) {
        List<Segment> segments = all;
        int low = 0;
        int high = segments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (test.test(segments.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return segments.get(low);
    }

    SegmentIndex indexOf(Segment segment) throws IOException {
        boolean held = segment.holdsIndex();
        SegmentIndex index = segment.index();
        if (!held) {
            noteIndexOf(segment);
        }
        return index;
    }

    private synchronized void noteIndexOf(Segment sealed) {
        indexed.add(sealed);
        if (indexed.size() > MAX_HELD_INDEXES) {
            indexed.remove().dropIndex();
        }
    }
}
