package dev.weir.engine.fused;

import dev.weir.api.Scalar;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.Arrivals;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link StreamKernel} knows of its statement as constants.
 *
 * @param filters whether the index leaves part of the filter to test
 * @param timed whether the window is {@code #time}
 * @param ownClock whether the window is {@code #ext_timed}
 * @param groupsRows whether there is a {@code #groupwin}
 * @param counts whether there are groups or aggregates, so that a row which leaves can change something
 * @param keyColumn the text or whole-number column by which a group can be looked up; negative if there is none
 * @param keyPosition where that column lies among a held row's words or references
 * @param onlyReferenceIsKey whether the key is text, and all other columns are primitives
 * @param hasWhere whether a row that leaves must be tested again
 */
record StreamTraits(
        Class<? extends BaseRow> rowClass,
        int slot,
        boolean filters,
        boolean windowed,
        boolean timed,
        boolean ownClock,
        boolean groupsRows,
        boolean readsPrevious,
        int priorDepth,
        boolean counts,
        boolean grouped,
        boolean perEvent,
        int keyColumn,
        boolean textKey,
        int keyPosition,
        boolean onlyReferenceIsKey,
        boolean hasWhere) {

    static StreamTraits of(Body.Select plan, Scope scope) {
        Stream stream = plan.streams().getFirst();
        Window window = FusedOperator.windowOf(stream);
        Shape shape = plan.shape();
        Expr.Field key = keyColumn(plan, scope);
        boolean textKey = key != null && key.type() == Scalar.STRING;
        Layout layout = scope.compiler().rows(stream.type()).layout();
        return new StreamTraits(
                layout.rowClass(),
                stream.slot(),
                Subscription.restOf((Source.Events) stream.source(), scope) != Condition.ALWAYS,
                window != null,
                window instanceof Window.Time,
                window instanceof Window.ExternallyTimed,
                !stream.windows().groupBy().isEmpty(),
                Nodes.contains(plan, Expr.Previous.class::isInstance),
                Arrivals.depth(plan, stream.slot()),
                !plan.selection().aggregates().isEmpty() || shape == Shape.GROUPS,
                shape.isGrouped(),
                shape.isPerEvent(),
                key == null ? -1 : key.column(),
                textKey,
                key == null ? -1 : layout.position(key.column()),
                textKey && layout.references() == 1,
                plan.where() != null);
    }

    /** Whether the window is a {@link DictionaryRing}, for which every row must have a group. */
    boolean hasDictionary() {
        return (timed || ownClock) && counts && grouped && onlyReferenceIsKey && !hasWhere;
    }

    private static Expr.@Nullable Field keyColumn(Body.Select plan, Scope scope) {
        Selection selection = plan.selection();
        return selection.groupBy().size() == 1
                        && selection.groupBy().getFirst() instanceof Expr.Field field
                        && field.event() instanceof Expr.Slot slot
                        && slot.slot() == plan.streams().getFirst().slot()
                        && field.type() instanceof Scalar type
                        && (type.isWhole() || type == Scalar.STRING)
                        && Groups.allowShortcut(selection.aggregates(), scope)
                ? field
                : null;
    }
}
