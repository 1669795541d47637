package dev.weir.flink.task;

import java.io.Serializable;
import java.util.OptionalLong;

/** What an {@link OrderedOperator} does with its events. Each task has a copy. */
public interface Work extends Serializable {
    /** Called once, before anything else. */
    void open(Step step, Task task);

    /** Whether a key group needs its worker from the clock's start on, and not only once it gets an event. */
    default boolean runsWithoutEvents(int keyGroup) {
        return false;
    }

    /** Whether the clock takes a step before each event, even one of the same time. That fires timers of no delay. */
    default boolean eventsStepTheClock() {
        return true;
    }

    Worker start(int keyGroup, long nowMs);

    /** @param saved by {@link Worker#save} */
    default Worker restore(int keyGroup, long nowMs, byte[] saved) {
        return start(keyGroup, nowMs);
    }

    /** How far past the last event the clock is when all inputs fall idle; empty if it then stands still. */
    default OptionalLong idleLeadMs() {
        return OptionalLong.empty();
    }

    default void close() throws Exception {}
}
