package dev.weir.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subquery over one stream, named window or table. {@code where} and {@code value} may read outer slots.
 *
 * @param value what it selects: one expression, a {@link Expr.NewRow} for several, or the stream's slot for {@code *}
 */
public record Subquery(Stream stream, @Nullable Expr where, List<AggregateCall> aggregates, List<Expr> groupBy,
        @Nullable Expr having, Expr value) implements Node {}
