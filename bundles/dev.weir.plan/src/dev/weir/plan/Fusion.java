package dev.weir.plan;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which statements can run as one fused operator, which keeps values in flat arrays and allocates nothing. All put out
 * only the insert stream, at once. There are three kinds:
 *
 * <ul>
 *   <li>one stream with at most a sliding window, a batch window or a length window for each group, and aggregates
 *       that need not tell one row from another;
 *   <li>an inner join of two such streams on an equality, without aggregates;
 *   <li>a {@link Chain} of pattern steps, without aggregates.
 * </ul>
 */
public final class Fusion {
    private static final Set<AggregateCall.Kind> BY_VALUE = EnumSet.of(
            AggregateCall.Kind.COUNT,
            AggregateCall.Kind.SUM,
            AggregateCall.Kind.AVG,
            AggregateCall.Kind.STDDEV,
            AggregateCall.Kind.MIN,
            AggregateCall.Kind.MAX,
            AggregateCall.Kind.MEDIAN,
            AggregateCall.Kind.AVEDEV,
            AggregateCall.Kind.FIRST_EVER,
            AggregateCall.Kind.LAST_EVER,
            AggregateCall.Kind.MIN_EVER,
            AggregateCall.Kind.MAX_EVER,
            AggregateCall.Kind.COUNT_EVER);

    private Fusion() {}

    /** @param supertypes as {@link ModulePlan#supertypes} */
    public static boolean applies(Statement statement, Map<String, List<String>> supertypes) {
        if (!(statement.body() instanceof Body.Select select)
                || !hasPlainOutput(select)
                || comparesIdentities(statement)
                || Nodes.contains(statement.subqueries(), Expr.Previous.class::isInstance)) {
            return false;
        }
        Stream stream = select.streams().getFirst();
        if (select.streams().size() == 1 && stream.source() instanceof Source.Events) {
            boolean inOrder = countsInOrder(statement);
            return (hasPlainStream(stream)
                            || hasLengthByGroup(stream, statement)
                            || hasOwnClock(stream)
                            || hasBatches(stream, select))
                    && select.selection().aggregates().stream()
                            .allMatch(call -> BY_VALUE.contains(call.kind()) || inOrder && gainsFromOrder(call))
                    && !needsDistinct(select)
                    && readsOnlyColumns(statement, select)
                    && !looksBackFromLeavingRows(select);
        }
        return !select.needsRemovals()
                && !readsRelatedTypes(select, supertypes)
                && !select.selection().distinct()
                && statement.subqueries().isEmpty()
                && (select.selection().row() instanceof Expr.NewRow
                        || select.selection().row() instanceof Expr.Slot)
                && !Nodes.contains(select, Expr.Previous.class::isInstance)
                && (select.streams().size() == 1 ? isChain(stream) : isKeyedPair(select));
    }

    /** Whether a subquery's window can be a flat table that is searched by the key which correlates it. */
    public static boolean applies(Subquery subquery, int contextLevels) {
        return hasPlainStream(subquery.stream())
                && !subquery.stream().windows().stack().isEmpty()
                && subquery.groupBy().isEmpty()
                && !comparesIdentities(subquery)
                && !Correlation.of(subquery, contextLevels).isEmpty()
                && !Nodes.contains(subquery, Expr.Previous.class::isInstance);
    }

    /**
     * Whether a fused statement on one stream has aggregates that {@link #gainsFromOrder gain from order}, and can give
     * it to them: each group's rows leave as they came, with the values that they came with, and the window alone
     * decides all aggregates.
     */
    public static boolean countsInOrder(Statement statement) {
        Body.Select select = (Body.Select) statement.body();
        List<AggregateCall> calls = select.selection().aggregates();
        Windows windows = select.streams().getFirst().windows();
        return calls.stream().anyMatch(Fusion::gainsFromOrder)
                && !windows.stack().isEmpty()
                && select.selection().groupBy().containsAll(windows.groupBy())
                && hasSimpleGroups(select)
                && statement.hint("reclaim_group_aged") == null
                && calls.stream()
                        .allMatch(call -> !call.kind().remembersLeavers()
                                && Exprs.isSimple(call.filter())
                                && call.arguments().stream().allMatch(Exprs::isSimple));
    }

    /** Whether an aggregate can hold less, or need not know its rows, if they leave in the order of their arrival. */
    public static boolean gainsFromOrder(AggregateCall call) {
        return !call.distinct()
                && switch (call.kind()) {
                    case MIN, MAX ->
                        Exprs.isPlainNumber(call.arguments().getFirst().type());
                    case FIRST, LAST, WINDOW ->
                        call.arguments().size() == 1
                                || call.arguments().get(1) instanceof Expr.Constant distance
                                        && distance.value() instanceof Integer;
                    default -> false;
                };
    }

    /**
     * Whether a row that leaves is sure to pass {@code where} as it did when it entered, and to have the same group.
     */
    public static boolean hasSimpleGroups(Body.Select select) {
        return Exprs.isSimple(select.where())
                && select.selection().groupBy().stream().allMatch(Exprs::isSimple);
    }

    /** Whether one step can give several rows, among which {@code distinct} must choose. */
    private static boolean needsDistinct(Body.Select select) {
        List<Window> stack = select.streams().getFirst().windows().stack();
        return select.selection().distinct()
                && !stack.isEmpty()
                && (select.shape() == Shape.GROUPS || stack.getFirst().isBatch());
    }

    /** A fused operator holds an event's values, and so cannot tell it from an equal one. */
    private static boolean comparesIdentities(Object plan) {
        return Nodes.contains(
                plan, node -> node instanceof Expr.Call call && call.function() == Builtin.EVENT_IDENTITY_EQUALS);
    }

    /**
     * Whether these expressions use an event for more than reading its columns, so that it must be a row of its own.
     */
    public static boolean readsWholeEvents(Object expressions) {
        return Exprs.paths(expressions).stream().anyMatch(path -> path.type() instanceof EventType);
    }

    /** Whether one event may arrive as two of the statement's types. */
    private static boolean readsRelatedTypes(Body.Select select, Map<String, List<String>> supertypes) {
        Set<String> read = Nodes.find(select, Source.Events.class).stream()
                .map(events -> events.type().name())
                .collect(Collectors.toSet());
        return supertypes.entrySet().stream()
                .anyMatch(
                        type -> type.getValue().stream().filter(read::contains).count()
                                > (read.contains(type.getKey()) ? 0 : 1));
    }

    private static boolean isChain(Stream stream) {
        return stream.source() instanceof Source.Matches matches
                && stream.stage() == null
                && stream.windows().stack().isEmpty()
                && matches.row() instanceof Expr.NewRow
                && Chain.of(matches) != null;
    }

    private static boolean isKeyedPair(Body.Select select) {
        List<Stream> streams = select.streams();
        return streams.size() == 2
                && select.joins().getFirst().kind() == Join.Kind.INNER
                && streams.stream()
                        .allMatch(stream -> hasPlainStream(stream)
                                && stream.unidirectional()
                                        == stream.windows().stack().isEmpty())
                && !streams.stream().allMatch(Stream::unidirectional)
                && shareNoEvent((Source.Events) streams.get(0).source(), (Source.Events)
                        streams.get(1).source())
                && !Correlation.of(select).isEmpty();
    }

    /** An event that enters both sides must be joined only once it is in both. */
    private static boolean shareNoEvent(Source.Events one, Source.Events other) {
        Map<Access.Path, Expr> pinned = constants(one);
        return !one.type().name().equals(other.type().name())
                || constants(other).entrySet().stream()
                        .anyMatch(pin -> !pinned.getOrDefault(pin.getKey(), pin.getValue())
                                .equals(pin.getValue()));
    }

    /** The properties that the filter allows only one constant value, as {@code symbol = 'WSC'} does. */
    private static Map<Access.Path, Expr> constants(Source.Events events) {
        Map<Access.Path, Expr> pinned = new HashMap<>();
        for (Access.Equality equality : Access.of(
                        Exprs.conjuncts(events.filter()), events.slot(), Expr.Constant.class::isInstance)
                .equalities()) {
            if (equality.values().size() == 1) {
                pinned.put(equality.path(), equality.values().getFirst());
            }
        }
        return pinned;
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
                && stack.stream()
                        .allMatch(window -> window instanceof Window.Length
                                || window instanceof Window.Time
                                || window instanceof Window.KeepAll);
    }

    private static boolean hasLengthByGroup(Stream stream, Statement statement) {
        List<Window> stack = stream.windows().stack();
        return stream.stage() == null
                && stack.size() == 1
                && stack.getFirst() instanceof Window.Length length
                && length.size() instanceof Expr.Constant
                && statement.hint("reclaim_group_aged") == null;
    }

    private static boolean hasOwnClock(Stream stream) {
        List<Window> stack = stream.windows().stack();
        return stream.stage() == null
                && stream.windows().groupBy().isEmpty()
                && stack.size() == 1
                && stack.getFirst() instanceof Window.ExternallyTimed timed
                && timed.timestampMs().type() == Scalar.LONG
                && !readsWholeEvents(timed);
    }

    private static boolean hasBatches(Stream stream, Body.Select select) {
        List<Window> stack = stream.windows().stack();
        return stream.stage() == null
                && stream.windows().groupBy().isEmpty()
                && stack.size() == 1
                && (stack.getFirst() instanceof Window.LengthBatch || stack.getFirst() instanceof Window.TimeBatch)
                && hasSimpleGroups(select)
                && !Nodes.contains(select, Expr.Previous.class::isInstance);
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

    private static boolean readsOnlyColumns(Statement statement, Body.Select select) {
        int slot = select.streams().getFirst().slot();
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
                        selection.aggregates(),
                        statement.subqueries()),
                node -> {
                    if (node instanceof Expr.Slot whole && whole.slot() == slot) {
                        wholeEvents.add(whole);
                    }
                    return !(node instanceof Expr.Field field && field.event() instanceof Expr.Slot);
                });
        return wholeEvents.isEmpty();
    }
}
