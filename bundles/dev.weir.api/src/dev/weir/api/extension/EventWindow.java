package dev.weir.api.extension;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A data window of your own, named with {@link EplName}. It decides which events enter and when they leave; the engine
 * holds, reports and saves them. One thread calls an instance at a time. An event whose value is null does not enter.
 *
 * @param <V> the value read from each event, as for an {@link AggregateFunction}
 */
public interface EventWindow<V> {
    /**
     * Whether an arriving event enters. It may also let held events go, among which this one is not yet.
     *
     * @param held valid only during the call
     */
    boolean admit(V value, HeldEvents<V> held);

    /** The clock has reached the time given to {@link HeldEvents#wakeAt}. */
    default void wake(HeldEvents<V> held) {}

    /** An event has left: this window let it go, a statement deleted it, or another window of a stack dropped it. */
    default void left(V value) {}

    /** Writes any state of its own. The events and the time to wake at are saved for it. */
    default void save(DataOutput out) throws IOException {}

    /** Reads what {@link #save} wrote, on a new instance. */
    default void restore(DataInput in) throws IOException {}
}
