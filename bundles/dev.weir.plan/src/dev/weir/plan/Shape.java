package dev.weir.plan;

import dev.weir.plan.library.Times;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** Which rows a selection puts out when events arrive and leave. It follows from what the selection reads. */
public enum Shape {
    /** No aggregates or groups: a row for each event. */
    PLAIN,
    /** Only aggregates: one row for each change. */
    TOTAL,
    /** Aggregates beside events' properties: a row for each event. */
    EVENTS,
    /** Only aggregates and grouping keys: a row for each group that changed. */
    GROUPS,
    /** Groups, and properties that are not among their keys: a row for each event. */
    GROUPED_EVENTS;

    /** @param streams the slots of the {@code from} clause */
    public static Shape of(Selection selection, BitSet streams) {
        Set<Expr> read = properties(
                Arrays.asList(selection.row(), selection.having(), selection.grouping()), selection, streams);
        if (selection.groupBy().isEmpty()) {
            if (selection.aggregates().isEmpty()) {
                return PLAIN;
            }
            return read.isEmpty() ? TOTAL : EVENTS;
        }
        // As in Esper, sorting by a key that the rows do not show is enough to make them a row for each event.
        Set<Expr> keys = properties(selection.groupBy(), selection, streams);
        Set<Expr> sortable = selection.grouping().levels() == null ? read : keys;
        return keys.containsAll(read) && sortable.containsAll(properties(selection.orderBy(), selection, streams))
                ? GROUPS
                : GROUPED_EVENTS;
    }

    public boolean isGrouped() {
        return this == GROUPS || this == GROUPED_EVENTS;
    }

    /** Whether a row stands for an event, rather than for a group or the whole. */
    public boolean isPerEvent() {
        return this != TOTAL && this != GROUPS;
    }

    /**
     * As in Esper, a method's call on a property counts as a property of its own: {@code group by name} does not cover
     * {@code name.length()}. A rollup has checked its columns by itself.
     */
    private static Set<Expr> properties(Object expressions, Selection selection, BitSet streams) {
        boolean countsCalls = selection.grouping().levels() == null;
        Set<Expr> found = new HashSet<>();
        Nodes.walk(expressions, node -> {
            boolean isProperty = Exprs.rootOf(node) != null || countsCalls && isCallOnProperty(node, streams);
            if (isProperty && Exprs.slots((Expr) node).intersects(streams)) {
                found.add((Expr) node);
            }
            return !isProperty;
        });
        return found;
    }

    private static boolean isCallOnProperty(Node node, BitSet streams) {
        if (!(node instanceof Expr.JavaCall call)) {
            return false;
        }
        Expr subject =
                call.owner().equals(Times.class.getName()) ? call.arguments().getFirst() : call.receiver();
        return subject instanceof Expr.Field
                && Exprs.rootOf(subject) != null
                && Exprs.slots(subject).intersects(streams);
    }
}
