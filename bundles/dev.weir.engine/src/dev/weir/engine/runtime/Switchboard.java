package dev.weir.engine.runtime;

import dev.weir.api.RowListener;
import org.jspecify.annotations.Nullable;

/**
 * What the event path needs to know of each statement, by its rank, in dense arrays. With thousands of rules, reading
 * it from each statement's own object would cost a cache miss for every event that the rule takes.
 */
public final class Switchboard {
    private static final long OFF = 1L << 63;
    private static final long TRACED = 1L << 62;

    /** Two words for each: the flags above the count of events taken, and the count of rows put out. */
    private final long[] states;

    private final @Nullable RowListener[] soleListeners;

    public Switchboard(int statements) {
        states = new long[2 * statements];
        soleListeners = new RowListener[statements];
    }

    /** Counts an event, unless the statement is off. */
    public boolean admit(int rank) {
        long state = states[2 * rank];
        if (state < 0) {
            return false;
        }
        states[2 * rank] = state + 1;
        return true;
    }

    public boolean isOff(int rank) {
        return states[2 * rank] < 0;
    }

    public boolean isTraced(int rank) {
        return (states[2 * rank] & TRACED) != 0;
    }

    public void countEvents(int rank, int count) {
        states[2 * rank] += count;
    }

    /** The listener, if calling it and {@link #countRows} are all that it takes to put out a row. */
    public @Nullable RowListener soleListener(int rank) {
        return soleListeners[rank];
    }

    public void countRows(int rank, int count) {
        states[2 * rank + 1] += count;
    }

    void setSoleListener(int rank, @Nullable RowListener listener) {
        soleListeners[rank] = listener;
    }

    long rowsOut(int rank) {
        return states[2 * rank + 1];
    }

    long eventsIn(int rank) {
        return states[2 * rank] & TRACED - 1;
    }

    void setOff(int rank, boolean isOff) {
        set(rank, OFF, isOff);
    }

    void setTraced(int rank, boolean isTraced) {
        set(rank, TRACED, isTraced);
    }

    private void set(int rank, long flag, boolean on) {
        states[2 * rank] = on ? states[2 * rank] | flag : states[2 * rank] & ~flag;
    }
}
