package dev.weir.plan;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subquery over one stream, named window or table. {@code where} and {@code value} may read outer slots.
 *
 * @param value what it selects: one expression, a {@link Expr.NewRow} for several, or the stream's slot for {@code *}
 */
public record Subquery(
        Stream stream,
        @Nullable Expr where,
        List<AggregateCall> aggregates,
        List<Expr> groupBy,
        @Nullable Expr having,
        Expr value)
        implements Node {
    /** Whether {@code where} reads an outer stream. A context's properties do not count: they do not change. */
    public boolean isCorrelated(int contextLevels) {
        BitSet read = Exprs.slots(where);
        read.clear(0, contextLevels);
        read.clear(stream.slot());
        return !read.isEmpty();
    }
}
