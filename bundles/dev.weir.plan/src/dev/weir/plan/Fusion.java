package dev.weir.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Which statements can run as one fused operator that allocates nothing: one stream with no window, a length window or
 * a time window, numeric aggregates, and only the insert stream. Such an operator keeps values, not rows, so nothing in
 * the statement may hold on to an event as a whole.
 */
public final class Fusion {
    private static final Set<AggregateCall.Kind> BY_VALUE = EnumSet.of(
            AggregateCall.Kind.COUNT,
            AggregateCall.Kind.SUM,
            AggregateCall.Kind.AVG,
            AggregateCall.Kind.STDDEV,
            AggregateCall.Kind.MIN,
            AggregateCall.Kind.MAX,
            AggregateCall.Kind.MIN_EVER,
            AggregateCall.Kind.MAX_EVER,
            AggregateCall.Kind.COUNT_EVER);

    private Fusion() {}

    public static boolean applies(Statement statement) {
        if (!(statement.body() instanceof Body.Select select)
                || select.streams().size() != 1
                || !statement.subqueries().isEmpty()) {
            return false;
        }
        Stream stream = select.streams().getFirst();
        return hasPlainStream(stream)
                && hasPlainOutput(select)
                && select.selection().aggregates().stream().allMatch(call -> BY_VALUE.contains(call.kind()))
                && readsOnlyColumns(select, stream.slot())
                && !looksBackFromLeavingRows(select);
    }

    /** A ring knows what came before its newest row only. */
    private static boolean looksBackFromLeavingRows(Body.Select select) {
        Selection selection = select.selection();
        Object evaluated = selection.groupBy().isEmpty()
                ? Arrays.asList(selection.aggregates(), selection.aggregates().isEmpty() ? null : select.where())
                : select;
        return Nodes.contains(evaluated, Expr.Previous.class::isInstance);
    }

    private static boolean hasPlainStream(Stream stream) {
        List<Window> stack = stream.windows().stack();
        return stream.source() instanceof Source.Events
                && stream.stage() == null
                && stream.windows().groupBy().isEmpty()
                && stack.size() <= 1
                && stack.stream().allMatch(window -> window instanceof Window.Length || window instanceof Window.Time);
    }

    private static boolean hasPlainOutput(Body.Select select) {
        Selection selection = select.selection();
        return select.rate() == null
                && select.intoTable() == null
                && selection.grouping().equals(Grouping.PLAIN)
                && selection.streams() == Selection.Streams.INSERT
                && (select.into() == null || select.into().streams() == Selection.Streams.INSERT)
                && selection.orderBy().isEmpty()
                && selection.limit() == null
                && selection.offset() == null;
    }

    private static boolean readsOnlyColumns(Body.Select select, int slot) {
        Selection selection = select.selection();
        Expr row = selection.row();
        if (!(row instanceof Expr.NewRow) && !(row instanceof Expr.Slot whole && whole.slot() == slot)) {
            return false;
        }
        List<Expr.Slot> wholeEvents = new ArrayList<>();
        Nodes.walk(
                Arrays.asList(
                        row instanceof Expr.NewRow built ? built.values() : null,
                        select.where(),
                        selection.having(),
                        selection.groupBy(),
                        selection.aggregates()),
                node -> {
                    if (node instanceof Expr.Slot whole && whole.slot() == slot) {
                        wholeEvents.add(whole);
                    }
                    return !(node instanceof Expr.Field field && field.event() instanceof Expr.Slot);
                });
        return wholeEvents.isEmpty();
    }
}
