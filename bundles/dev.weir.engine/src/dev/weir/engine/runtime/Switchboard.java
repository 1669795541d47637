package dev.weir.engine.runtime;

/**
 * What the event path needs to know of each statement, by its rank, in a dense array. With thousands of rules, reading
 * it from each statement's own object would cost a cache miss for every event that the rule takes.
 */
public final class Switchboard {
    private static final long OFF = 1L << 63;
    private static final long TRACED = 1L << 62;

    /** The two flags, above the count of events taken. */
    private final long[] states;

    public Switchboard(int statements) {
        states = new long[statements];
    }

    /** Counts an event, unless the statement is off. */
    public boolean admit(int rank) {
        long state = states[rank];
        if (state < 0) {
            return false;
        }
        states[rank] = state + 1;
        return true;
    }

    public boolean isOff(int rank) {
        return states[rank] < 0;
    }

    public boolean isTraced(int rank) {
        return (states[rank] & TRACED) != 0;
    }

    public void countEvents(int rank, int count) {
        states[rank] += count;
    }

    long eventsIn(int rank) {
        return states[rank] & TRACED - 1;
    }

    void setOff(int rank, boolean isOff) {
        set(rank, OFF, isOff);
    }

    void setTraced(int rank, boolean isTraced) {
        set(rank, TRACED, isTraced);
    }

    private void set(int rank, long flag, boolean on) {
        states[rank] = on ? states[rank] | flag : states[rank] & ~flag;
    }
}
