package dev.weir.engine.fused;

import dev.weir.api.Scalar;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the window of a {@link FusedStream} need not hold for each row.
 *
 * @param codedColumn the text column that the code of a row's group stands for; negative if none
 * @param holdsReferencesOnce whether all other columns are primitives, or the same in every row of a ring
 */
record RingForm(int codedColumn, boolean holdsReferencesOnce) {
    static RingForm of(Body.Select plan, StreamTraits traits, Scope scope) {
        Stream stream = plan.streams().getFirst();
        int codedColumn =
                codedColumnOf(plan, traits, scope.compiler().rows(stream.type()).layout());
        return new RingForm(codedColumn, codedColumn >= 0 || pinsAllReferences(stream, scope));
    }

    /** Each row must have a group, and no other reference. */
    private static int codedColumnOf(Body.Select plan, StreamTraits traits, Layout layout) {
        List<Expr> key = plan.selection().groupBy();
        return traits.hasCodes()
                        && !traits.hasWhere()
                        && !traits.holding().isBatch()
                        && layout.references() == 1
                        && key.size() == 1
                        && key.getFirst().type() == Scalar.STRING
                ? columnOf(key.getFirst(), plan.streams().getFirst())
                : -1;
    }

    /**
     * Whether each column that is not a primitive is fixed by {@code #groupwin}, a context's key or a filter such as
     * {@code symbol = 'WSC'}.
     */
    private static boolean pinsAllReferences(Stream stream, Scope scope) {
        var events = (Source.Events) stream.source();
        Set<Integer> pinned = new HashSet<>();
        for (Access.Equality equality : Access.of(Exprs.conjuncts(events.filter()), events.slot(), Exprs::isStable)
                .equalities()) {
            if (equality.values().size() == 1 && equality.path().columns().size() == 1) {
                pinned.add(equality.path().columns().getFirst());
            }
        }
        scope.partition().restrictions().stream()
                .filter(restriction ->
                        restriction.eventType().equals(events.type().name()))
                .forEach(restriction -> pinned.addAll(restriction.fixedColumns()));
        stream.windows().groupBy().forEach(key -> pinned.add(columnOf(key, stream)));
        return IntStream.range(0, events.type().size()).allMatch(column -> {
            Storage storage = Storage.of(events.type().property(column).type());
            // Other objects can be equal and yet differ, as 1.0 and 1.00 do.
            return storage.isPrimitive() || storage == Storage.STRING && pinned.contains(column);
        });
    }

    /** Negative unless the expression is just a column of the stream. */
    private static int columnOf(Expr expr, Stream stream) {
        return expr instanceof Expr.Field(Expr.Slot event, int column) && event.slot() == stream.slot() ? column : -1;
    }
}
