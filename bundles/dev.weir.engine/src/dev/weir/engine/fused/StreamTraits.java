package dev.weir.engine.fused;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.Arrivals;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Fusion;
import dev.weir.plan.Nodes;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.List;

/**
 * What the kernels of a {@link FusedStream} know of its statement as constants.
 *
 * @param filters whether the index leaves part of the filter to test
 * @param groupsRows whether there is a {@code #groupwin}
 * @param counts whether there are groups or aggregates, so that a row which leaves can change something
 * @param findsGroups whether a group that is in the table can be used without asking {@link Groups#group} for it
 * @param hasCodes whether the window is a {@link CodedRing}
 * @param readsDirection whether what is worked out for a row that leaves may ask if it enters or leaves
 */
record StreamTraits(
        Class<? extends BaseRow> rowClass,
        int slot,
        boolean filters,
        Holding holding,
        boolean groupsRows,
        boolean readsPrevious,
        int priorDepth,
        boolean counts,
        boolean grouped,
        boolean perEvent,
        boolean findsGroups,
        boolean hasCodes,
        boolean hasWhere,
        boolean readsDirection) {

    /** The kind of window. {@code #keepall} is a length that is never reached. */
    enum Holding {
        NOTHING,
        LENGTH,
        TIME,
        EXTERNAL_TIME,
        LENGTH_BATCH,
        TIME_BATCH;

        static Holding of(Stream stream) {
            return switch (FusedOperator.windowOf(stream)) {
                case null -> NOTHING;
                case Window.Time time -> TIME;
                case Window.ExternallyTimed timed -> EXTERNAL_TIME;
                case Window.LengthBatch batch -> LENGTH_BATCH;
                case Window.TimeBatch batch -> TIME_BATCH;
                default -> LENGTH;
            };
        }

        boolean isBatch() {
            return this == LENGTH_BATCH || this == TIME_BATCH;
        }
    }

    static StreamTraits of(Body.Select plan, Scope scope) {
        Stream stream = plan.streams().getFirst();
        Holding holding = Holding.of(stream);
        Shape shape = plan.shape();
        boolean groupsRows = !stream.windows().groupBy().isEmpty();
        boolean counts = !plan.selection().aggregates().isEmpty() || shape == Shape.GROUPS;
        boolean findsGroups = Groups.allowShortcut(plan.selection().aggregates(), holding != Holding.NOTHING, scope);
        return new StreamTraits(
                scope.compiler().rows(stream.type()).layout().rowClass(),
                stream.slot(),
                Subscription.restOf((Source.Events) stream.source(), scope) != Condition.ALWAYS,
                holding,
                groupsRows,
                Nodes.contains(plan, Expr.Previous.class::isInstance),
                Arrivals.depth(plan, stream.slot()),
                counts,
                shape.isGrouped(),
                shape.isPerEvent(),
                findsGroups,
                findsGroups
                        && counts
                        && shape.isGrouped()
                        && holding != Holding.NOTHING
                        && !groupsRows
                        && Fusion.hasSimpleGroups(plan),
                plan.where() != null,
                plan.where() != null
                        || Nodes.contains(
                                List.of(
                                        plan.selection().groupBy(),
                                        plan.selection().aggregates()),
                                Exprs::dependsOnStatement));
    }
}
