package dev.weir.engine.eval;

/**
 * One group's aggregates, as {@link Direct} code takes them. That code keeps counts and sums in an array of words, and
 * leaves their aggregators behind.
 */
public interface Totals {
    long[] words();

    /** The aggregator at this position, which is out of date if it has words. */
    Aggregator aggregator(int index);

    /** All the aggregators, brought up to date. */
    Aggregator[] aggregators();
}
