package dev.weir.engine.runtime;

/**
 * What the event path needs to know of each statement, by its rank, in dense arrays. With thousands of rules, reading
 * it from each statement's own object would cost a cache miss for every event that the rule takes.
 */
public final class Switchboard {
    private final long[] eventsIn;
    private final boolean[] off;
    private final boolean[] traced;

    public Switchboard(int statements) {
        eventsIn = new long[statements];
        off = new boolean[statements];
        traced = new boolean[statements];
    }

    public boolean isOff(int rank) {
        return off[rank];
    }

    public boolean isTraced(int rank) {
        return traced[rank];
    }

    public void countEvents(int rank, int count) {
        eventsIn[rank] += count;
    }

    long eventsIn(int rank) {
        return eventsIn[rank];
    }

    void setOff(int rank, boolean isOff) {
        off[rank] = isOff;
    }

    void setTraced(int rank, boolean isTraced) {
        traced[rank] = isTraced;
    }
}
