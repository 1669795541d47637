package dev.weir.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern operator. Its expressions find earlier tags in their slots. */
public sealed interface Pattern extends Node {
    /**
     * Waits for one event. A tag is the filter's slot, listed in {@link Source.Matches#tagSlots}; filters with the
     * same tag share it.
     *
     * @param consume the level of {@code @consume}; 0 without one
     * @param contained if the tag holds an array of the events inside the event, in this one's slot
     */
    record Filter(Source.Events events, int consume, Source.@Nullable Contained contained) implements Pattern {
        public Filter(Source.Events events, int consume) {
            this(events, consume, null);
        }
    }

    record Every(Pattern child) implements Pattern {}

    record EveryDistinct(
            Pattern child, List<Expr> keys, @Nullable Period expiry) implements Pattern {}

    /** @param limits for each arrow, the {@code int} of {@code -[n]>}, or the constant -1 */
    record FollowedBy(List<Pattern> children, List<Expr> limits) implements Pattern {}

    record And(List<Pattern> children) implements Pattern {}

    record Or(List<Pattern> children) implements Pattern {}

    record Not(Pattern child) implements Pattern {}

    /** {@code [low:high] child until end}. For {@code [n]}, both bounds are the same {@code int} expression. */
    record Repeat(
            Pattern child,
            @Nullable Expr low,
            @Nullable Expr high,
            @Nullable Pattern until,
            List<Collect> collects) implements Pattern {}

    /** Inside a repeat a tag is one event, in {@code eventSlot}; after it, an array, in {@code arraySlot}. */
    record Collect(int eventSlot, int arraySlot) implements Node {}

    /** {@code timer:within}, or {@code timer:withinmax} with an {@code int} maximum. */
    record Within(Pattern child, Period period, @Nullable Expr maximum) implements Pattern {}

    record While(Pattern child, Expr condition) implements Pattern {}

    record Interval(Period period) implements Pattern {}

    record At(Cron schedule) implements Pattern {}

    /**
     * {@code timer:schedule}.
     *
     * @param startMs a {@code long}
     * @param repetitions a {@code long}; -1 for no end
     */
    record Schedule(
            @Nullable Expr startMs,
            @Nullable Period period,
            @Nullable Expr repetitions) implements Pattern {}
}
