package dev.weir.engine.rows;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The times at which the rows of a queue arrived, as runs of rows with the same time. */
public final class Stamps {
    /** A time and a count for each run, in a ring whose length is a power of two. */
    private long[] runs = new long[4];

    private int head;
    private int length;

    public boolean isEmpty() {
        return length == 0;
    }

    public void add(long timeMs) {
        int last = at(length - 2);
        if (length > 0 && runs[last] == timeMs) {
            runs[last + 1]++;
            return;
        }
        if (length == runs.length) {
            resize(2 * length);
        }
        runs[at(length)] = timeMs;
        runs[at(length) + 1] = 1;
        length += 2;
    }

    public long oldestMs() {
        return runs[head];
    }

    /** Drops the oldest run, and returns how many rows it had. */
    public int dropOldest() {
        int count = (int) runs[head + 1];
        head = at(2);
        length -= 2;
        if (length < runs.length / 8 && runs.length > 64) {
            resize(runs.length / 2);
        }
        return count;
    }

    /** A time for each row, oldest first. */
    public long[] toArray() {
        return IntStream.range(0, length / 2)
                .map(run -> at(2 * run))
                .boxed()
                .flatMapToLong(run -> LongStream.generate(() -> runs[run]).limit(runs[run + 1]))
                .toArray();
    }

    private int at(int offset) {
        return head + offset & runs.length - 1;
    }

    private void resize(int newLength) {
        long[] moved = new long[newLength];
        for (int i = 0; i < length; i++) {
            moved[i] = runs[at(i)];
        }
        runs = moved;
        head = 0;
    }
}
