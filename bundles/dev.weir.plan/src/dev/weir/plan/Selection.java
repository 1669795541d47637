package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything from {@code group by} to {@code limit}, and the {@code select} clause. Aliases are already replaced.
 *
 * @param row an {@link Expr.NewRow}, or any expression of an event type to pass that very event on
 * @param aggregates what {@link Expr.Aggregate} refers to, by position
 * @param limit an {@code int}; a negative or null value means no limit
 */
public record Selection(
        Streams streams,
        boolean distinct,
        Expr row,
        List<AggregateCall> aggregates,
        List<Expr> groupBy,
        Grouping grouping,
        @Nullable Expr having,
        List<SortKey> orderBy,
        @Nullable Expr limit,
        @Nullable Expr offset)
        implements Node {

    /** {@code istream}, {@code rstream} and {@code irstream}. */
    public enum Streams {
        INSERT,
        REMOVE,
        BOTH
    }

    public EventType type() {
        return (EventType) row.type();
    }
}
