package dev.weir.flink.task;

import dev.weir.flink.shuffle.Event;

/** Does a {@link Work} for one key group. It gets events and clock steps in order, and answers through the {@link Step}. */
public interface Worker {
    /** @param event with its inlet for a port */
    void accept(Event event);

    default long nextTimerMs() {
        return Long.MAX_VALUE;
    }

    /** Fires the timers that are due by then. */
    default void advanceTo(long timeMs) {}

    /** The input has ended. */
    default void finish() {}

    default byte[] save(long nowMs) {
        return new byte[0];
    }
}
