package dev.weir.engine.aggregate;

/**
 * An aggregator whose state fits a few words, of which the first counts its values. Its class has static methods that
 * work on those words, so that a fused statement finds all of a group's counts and sums in one small array.
 */
sealed interface Tally permits Count, WholeSum, FloatingSum {
    int wordCount();

    void store(long[] words, int at);

    void load(long[] words, int at);

    /** Forgets all values. */
    void reset();
}
