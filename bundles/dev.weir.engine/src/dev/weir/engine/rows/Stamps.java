package dev.weir.engine.rows;

import java.util.stream.LongStream;

/** The times at which the rows of a queue arrived, as runs of rows with the same time. */
public final class Stamps {
    /** The time and the count of each run but the newest. */
    private final LongDeque runs = new LongDeque();

    private long newestMs;
    private int newestCount;

    public boolean isEmpty() {
        return newestCount == 0;
    }

    /** True if it is the only one. */
    public boolean add(long timeMs) {
        if (timeMs == newestMs && newestCount > 0) {
            newestCount++;
            return false;
        }
        return startRun(timeMs);
    }

    private boolean startRun(long timeMs) {
        boolean first = isEmpty();
        if (!first) {
            runs.addLast(newestMs);
            runs.addLast(newestCount);
        }
        newestMs = timeMs;
        newestCount = 1;
        return first;
    }

    public long oldestMs() {
        return runs.isEmpty() ? newestMs : runs.first();
    }

    /** Drops the oldest run, and returns how many rows it had. */
    public int dropOldest() {
        if (runs.isEmpty()) {
            int count = newestCount;
            newestCount = 0;
            return count;
        }
        runs.removeFirst();
        return (int) runs.removeFirst();
    }

    /** Drops the oldest runs until one is later than this, and returns how many rows they had. */
    public int dropUpTo(long timeMs) {
        int count = 0;
        while (!isEmpty() && oldestMs() <= timeMs) {
            count += dropOldest();
        }
        return count;
    }

    /** A time for each row, oldest first. */
    public long[] toArray() {
        LongStream.Builder times = LongStream.builder();
        for (int run = 0; run <= runs.size(); run += 2) {
            long timeMs = run < runs.size() ? runs.get(run) : newestMs;
            for (long count = run < runs.size() ? runs.get(run + 1) : newestCount; count > 0; count--) {
                times.add(timeMs);
            }
        }
        return times.build().toArray();
    }
}
