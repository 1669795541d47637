package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level of a context. The engine fills its {@link #properties} by name: {@code name}, {@code id}, {@code key1} and
 * so on, {@code label}, {@code startTime}, {@code endTime}, and the tags of its conditions. In a
 * nested context, that type is named after the level.
 */
public sealed interface Context extends Node {
    EventType properties();

    /**
     * {@code partition by}.
     *
     * @param initiatedBy if any, only these start a partition; each is of a partitioned type
     */
    record Keyed(EventType properties, List<Partitioning> streams, List<Upon> initiatedBy, Condition terminatedBy)
            implements Context {}

    /** {@code coalesce by}: each stream has one key, an {@code int} hash. */
    record Hashed(EventType properties, List<Partitioning> streams, int granularity, boolean preallocate)
            implements Context {}

    /** {@code group … as}: the conditions find the event in the slot of {@code events}. */
    record Categories(EventType properties, Source.Events events, List<Category> categories) implements Context {}

    /**
     * {@code start … end}, or, overlapping, {@code initiated by … terminated by}.
     *
     * @param immediately {@code @now}; alone, it goes with a start of {@link Never}
     * @param distinct keys over the starting event's slot
     */
    record Spans(
            EventType properties,
            boolean overlapping,
            boolean immediately,
            Condition start,
            Condition end,
            List<Expr> distinct)
            implements Context {}

    /** @param tag the property that holds the event that started the partition, for {@code from T as tag} */
    record Partitioning(
            Source.Events events, List<Expr> keys, @Nullable String tag) implements Node {}

    record Category(String label, Expr condition) implements Node {}

    /** An ending condition reads the starting tags from its level's properties. */
    sealed interface Condition extends Node {}

    record Never() implements Condition {}

    record After(Period period) implements Condition {}

    /** The earliest of these schedules. */
    record At(List<Cron> schedules) implements Condition {}

    /**
     * An event or a pattern match.
     *
     * @param tag the property that gets the event or match; with none, a match's tags become properties
     * @param inclusive {@code @inclusive}: the new partition also gets the events that made the match
     */
    record Upon(Source source, @Nullable String tag, boolean inclusive) implements Condition {}
}
