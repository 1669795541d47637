package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;

/**
 * One input, in a form that every engine can take: a bean for Esper and plain Java, an array for Siddhi, and a row for
 * Weir. The pool is replayed in laps, so an event's own timestamp can be moved on.
 */
public abstract class Event {
    /** The values in schema order. */
    public abstract Object[] toArray();

    public abstract void writeTo(RowWriter row);

    /** The index of this event's type among the workload's types. */
    public int stream() {
        return 0;
    }

    void shift(long byMs) {}
}
