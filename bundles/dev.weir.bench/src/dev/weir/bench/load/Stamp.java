package dev.weir.bench.load;

/**
 * A {@code long} property that is filled in as each event is sent.
 *
 * @param divisor what the source's value is divided by
 */
public record Stamp(String property, Source source, long divisor) {
    /** The property from which the server measures the latency since an event was due. */
    public static final Stamp DUE = new Stamp("clientTimestamp", Source.DUE_EPOCH_NS, 1);

    /** What a stamp is made from. */
    public enum Source {
        DUE_EPOCH_NS,
        /** How many events the connection has sent before. */
        NUMBER
    }

    /** When the event was due, in milliseconds since the epoch. */
    public static Stamp dueMs(String property) {
        return new Stamp(property, Source.DUE_EPOCH_NS, 1_000_000);
    }

    /** A clock that moves a millisecond with every so many events, however fast they are sent. */
    public static Stamp clock(String property, long eventsPerMs) {
        return new Stamp(property, Source.NUMBER, eventsPerMs);
    }

    long valueFor(long number, long dueEpochNs) {
        long value = source == Source.NUMBER ? number : dueEpochNs;
        return divisor == 1 ? value : value / divisor;
    }
}
