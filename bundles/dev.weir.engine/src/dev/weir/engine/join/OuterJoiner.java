package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Join;
import dev.weir.plan.JoinOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Joins with an outer step among them. They associate to the left, so a row's results are found by first completing it
 * towards the streams before its own, and then adding those after it one by one.
 */
final class OuterJoiner implements Joiner {
    /** From a row of a stream to the rows of an earlier one that its {@code on} condition names. */
    private record Back(int stream, Lookup lookup) {}

    private final Body.Select plan;
    private final List<Side> sides;
    private final Scope scope;
    private final Map<Integer, Back> backward = new HashMap<>();
    private final Map<Integer, Lookup> forward = new HashMap<>();

    OuterJoiner(Body.Select plan, List<Side> sides, Scope scope) {
        this.plan = plan;
        this.sides = sides;
        this.scope = scope;
    }

    @Override
    public void resultsWith(int stream, Row row, List<Tuple> out) {
        if (sides.get(stream).bind(row)) {
            resultsUpTo(sides.size() - 1, stream, row).forEach(rows -> out.add(new Tuple(rows)));
        }
    }

    /** The results, with this row, of joining the streams up to and including {@code last}. */
    private List<Row[]> resultsUpTo(int last, int stream, Row row) {
        List<Row[]> results = withEarlierStreams(stream, row);
        for (int next = stream + 1; next <= last; next++) {
            List<Row[]> extended = new ArrayList<>();
            for (Row[] result : results) {
                extend(result, next, extended);
            }
            results = extended;
        }
        return results;
    }

    private List<Row[]> withEarlierStreams(int stream, Row row) {
        List<Row[]> results = new ArrayList<>();
        if (stream > 0) {
            Back back = backward.computeIfAbsent(stream, this::planBackward);
            sides.get(stream).bind(row);
            for (Row partner : back.lookup().candidates()) {
                if (sides.get(back.stream()).bind(partner)) {
                    for (Row[] result : resultsUpTo(stream - 1, back.stream(), partner)) {
                        result[stream] = row;
                        if (satisfiesOn(stream, result)) {
                            results.add(result);
                        }
                    }
                }
            }
        }
        if (stream == 0 || results.isEmpty() && keepsUnmatched(stream, Join.Kind.RIGHT)) {
            Row[] alone = new Row[sides.size()];
            alone[stream] = row;
            results.add(alone);
        }
        return results;
    }

    private void extend(Row[] result, int stream, List<Row[]> extended) {
        int before = extended.size();
        bind(result);
        for (Row candidate : forward.computeIfAbsent(stream, this::planForward).candidates()) {
            Row[] longer = result.clone();
            longer[stream] = candidate;
            if (sides.get(stream).bind(candidate) && satisfiesOn(stream, longer)) {
                extended.add(longer);
            }
        }
        if (extended.size() == before && keepsUnmatched(stream, Join.Kind.LEFT)) {
            extended.add(result);
        }
    }

    private boolean keepsUnmatched(int stream, Join.Kind side) {
        Join.Kind kind = plan.joins().get(stream - 1).kind();
        // As in Esper, the two sides of an inner join are never both missing.
        boolean required = side == Join.Kind.RIGHT
                && plan.joins().subList(0, stream).stream().anyMatch(join -> join.kind() == Join.Kind.INNER);
        return !required && (kind == side || kind == Join.Kind.FULL);
    }

    private boolean satisfiesOn(int stream, Row[] rows) {
        bind(rows);
        Join join = plan.joins().get(stream - 1);
        BitSet named = scope.compiler().once("named", join, () -> Exprs.slots(join.on()));
        for (int side = 0; side <= stream; side++) {
            if (rows[side] == null && named.get(sides.get(side).slot)) {
                return false;
            }
        }
        return scope.holds(scope.compiler()
                .once("on", join, () -> scope.compiler().condition(nullsMatch(join.on()))));
    }

    /** As in Esper, an outer join's null keys match each other. */
    private static @Nullable Expr nullsMatch(@Nullable Expr on) {
        return Exprs.allOf(Exprs.conjuncts(on).stream()
                .map(conjunct ->
                        conjunct instanceof Expr.Comparison test && test.operator() == Expr.Comparison.Operator.EQUAL
                                ? new Expr.Comparison(Expr.Comparison.Operator.IS, test.left(), test.right())
                                : conjunct)
                .toList());
    }

    private void bind(Row[] rows) {
        for (int stream = 0; stream < rows.length; stream++) {
            scope.frame().slots[sides.get(stream).slot] = rows[stream];
        }
    }

    private Lookup planForward(int stream) {
        return Lookup.matchingNulls(sides.get(stream).rows, access(stream, stream, List.of()), scope);
    }

    private Back planBackward(int stream) {
        BitSet named = Exprs.slots(plan.joins().get(stream - 1).on());
        List<Integer> earlier = IntStream.range(0, stream).boxed().toList();
        int partner = earlier.stream()
                .filter(other -> named.get(sides.get(other).slot))
                .findFirst()
                .orElse(0);
        return new Back(
                partner, Lookup.matchingNulls(sides.get(partner).rows, access(stream, partner, earlier), scope));
    }

    private Access access(int join, int stream, List<Integer> unknown) {
        Join step = plan.joins().get(join - 1);
        return scope.compiler()
                .once(
                        join == stream ? "forward" : "backward",
                        step,
                        () -> JoinOrder.access(plan, stream, Exprs.conjuncts(step.on()), unknown));
    }
}
