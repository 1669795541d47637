package dev.weir.bench.load;

/**
 * A {@code long} property that is filled in as each event is sent.
 *
 * @param eventsPerMs the pace of a {@link #clock}; or 0 for when the event was due, in nanoseconds since the epoch
 */
public record Stamp(String property, double eventsPerMs) {
    /** The property from which the server measures the latency since an event was due. */
    public static final Stamp DUE = new Stamp("clientTimestamp", 0);

    /** A clock that moves a millisecond with every so many events of a connection, however fast they are sent. */
    public static Stamp clock(String property, double eventsPerMs) {
        return new Stamp(property, eventsPerMs);
    }

    long valueFor(long number, long dueEpochNs) {
        return eventsPerMs == 0 ? dueEpochNs : (long) (number / eventsPerMs);
    }
}
