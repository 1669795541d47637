package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;

/** The aggregates of a statement, by group key. */
public interface Aggregation {
    /** Counts the element in the frame into its group, or out of it. */
    void apply(Object key, int sign);

    /** The group's aggregates; empty ones if there is no such group. */
    Aggregator[] of(Object key);

    /** Called when a step's rows have been built. */
    default void endStep() {}
}
