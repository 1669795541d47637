package dev.weir.plan;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A data window. Sizes are {@code int} expressions, and timestamps {@code long} ones in milliseconds. */
public sealed interface Window extends Node {
    /** Whether rows come out of it only in batches. */
    default boolean isBatch() {
        return this instanceof LengthBatch
                || this instanceof TimeBatch
                || this instanceof TimeLengthBatch
                || this instanceof ExternallyTimedBatch
                || this instanceof BatchUntil;
    }

    record KeepAll() implements Window {}

    /** Also {@code #lastevent}, with size 1. */
    record Length(Expr size) implements Window {}

    record LengthBatch(Expr size) implements Window {}

    /** Also {@code #firstevent}, with size 1. */
    record FirstLength(Expr size) implements Window {}

    record Time(Period period) implements Window {}

    record TimeBatch(Period period, @Nullable Expr referenceMs, boolean forceUpdate, boolean startEager)
            implements Window {}

    record TimeLengthBatch(Period period, Expr size, boolean forceUpdate, boolean startEager) implements Window {}

    record TimeAccum(Period period) implements Window {}

    record FirstTime(Period period) implements Window {}

    record ExternallyTimed(Expr timestampMs, Period period) implements Window {}

    record ExternallyTimedBatch(
            Expr timestampMs, Period period, @Nullable Expr referenceMs) implements Window {}

    /** Also {@code #timetolive}, with a period of zero. */
    record TimeOrder(Expr timestampMs, Period period) implements Window {}

    record Unique(List<Expr> keys) implements Window {}

    record FirstUnique(List<Expr> keys) implements Window {}

    record Sort(Expr size, List<SortKey> order) implements Window {}

    record Rank(List<Expr> keys, Expr size, List<SortKey> order) implements Window {}

    /** The first rows, in this order, of what another window holds: {@code RETAIN 1 MINUTE WITH 3 LARGEST p}. */
    record Top(Window of, Expr size, List<SortKey> order) implements Window {}

    /** {@code #expr}: drops the oldest rows until the condition holds. */
    record While(Condition condition) implements Window {}

    /** {@code #expr_batch}: releases its rows when the condition holds. */
    record BatchUntil(Condition condition, boolean includeTrigger) implements Window {}

    /** One of the project's own, which decides by this value of each event. */
    record Custom(Extension extension, Expr value) implements Window {}

    /** @param slot holds a row of {@link #factsType} */
    record Condition(Expr test, List<AggregateCall> aggregates, int slot) implements Node {
        /** What the condition can ask about a window of such events. */
        public static EventType factsType(EventType events) {
            return EventType.of(
                    "window",
                    new Property("current_count", Scalar.INT),
                    new Property("expired_count", Scalar.INT),
                    new Property("oldest_timestamp", Scalar.LONG),
                    new Property("newest_timestamp", Scalar.LONG),
                    new Property("oldest_event", events),
                    new Property("newest_event", events));
        }
    }
}
