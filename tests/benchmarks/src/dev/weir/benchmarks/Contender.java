package dev.weir.benchmarks;

import dev.weir.benchmarks.events.Pool;

/** An engine with a workload's statements deployed and its output going to a {@link Sink}. */
public interface Contender extends AutoCloseable {
    /** Events are sent this many at a time; pools are a multiple of it. */
    int CHUNK = 1000;

    /** Gets ready for a lap of the pool, outside the timing. */
    default void prepare(Pool pool) {}

    /** Sends the {@link #CHUNK} events that start at this index. */
    void send(Pool pool, int from);

    @Override
    default void close() {}
}
