package dev.weir.engine.rows;

/**
 * Hands out parts of a few large arrays to rings that have reached their final size, and last as long as the engine.
 * With an array of its own, each of a thousand rings would cost an event one more cache miss, for that array's length.
 * Short rings also come to lie side by side. Engine thread only.
 */
public final class Slab {
    private static final int MOST_WORDS = 1 << 17;

    /** At most so much of an array is wasted at its end. */
    static final int LARGEST_PART = MOST_WORDS / 16;

    private long[] words = {};
    private int used;

    /** Returns where the part begins in {@link #words}. */
    int take(int count) {
        if (used + count > words.length) {
            words = new long[Math.min(MOST_WORDS, Math.max(2 * words.length, count))];
            used = 0;
        }
        used += count;
        return used - count;
    }

    /** The array that holds the part last taken. */
    long[] words() {
        return words;
    }
}
