package dev.weir.plan;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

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
        Set<Expr> read = properties(Arrays.asList(selection.row(), selection.having(), selection.grouping()), streams);
        if (selection.groupBy().isEmpty()) {
            if (selection.aggregates().isEmpty()) {
                return PLAIN;
            }
            return read.isEmpty() ? TOTAL : EVENTS;
        }
        read.addAll(properties(selection.orderBy(), streams));
        return properties(selection.groupBy(), streams).containsAll(read) ? GROUPS : GROUPED_EVENTS;
    }

    public boolean isGrouped() {
        return this == GROUPS || this == GROUPED_EVENTS;
    }

    /** Whether a row stands for an event, rather than for a group or the whole. */
    public boolean isPerEvent() {
        return this != TOTAL && this != GROUPS;
    }

    private static Set<Expr> properties(Object expressions, BitSet streams) {
        return Exprs.paths(expressions).stream()
                .filter(path -> Exprs.slots(path).intersects(streams))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
