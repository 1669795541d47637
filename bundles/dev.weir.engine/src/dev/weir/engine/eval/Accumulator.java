package dev.weir.engine.eval;

/** The compiled filters and arguments of a list of aggregates. */
@FunctionalInterface
public interface Accumulator {
    int ENTER = 1;
    int LEAVE = -1;

    /** Counts the element in the frame into the aggregates, or out of them. */
    void apply(Frame frame, Aggregator[] aggregates, int sign);
}
