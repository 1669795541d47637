package dev.weir.plan.network;

import dev.weir.plan.Node;

/**
 * How events that carry their own time are put in order.
 *
 * @param maxDelayMs how far the clock stays behind the newest event
 * @param divertsLate whether an event from before the clock is turned away, and not processed at the clock's time
 * @param idleAfterMs the silence, by the wall clock, after which a source is no longer waited for; 0 if sources are
 *     never waited for, and the clock moves only with events
 * @param maxHeld the most events that wait; one more moves the clock on to the earliest
 */
public record Ordering(long maxDelayMs, boolean divertsLate, long idleAfterMs, int maxHeld) implements Node {
    /** What stands in brackets after a processor, and in {@link Flow#statement}, for the events that it turns away. */
    public static final String LATE = "late";

    public static final int DEFAULT_MAX_HELD = 1_000_000;

    /** Each event is processed as it arrives. */
    public static final Ordering NONE = new Ordering(0, false, 0, DEFAULT_MAX_HELD);

    public static Ordering within(long maxDelayMs) {
        return new Ordering(maxDelayMs, true, 0, DEFAULT_MAX_HELD);
    }
}
