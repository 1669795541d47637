package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** Allen's relations between two stretches of time, such as {@code a.during(b)}. A plain time is a stretch of no length. */
final class Intervals {
    private static final Expr NONE = new Expr.Constant(Scalar.LONG, 0L);
    private static final Expr LEAST = new Expr.Constant(Scalar.LONG, 1L);
    private static final Expr ANY = new Expr.Constant(Scalar.LONG, Long.MAX_VALUE);

    /** Each of these is the other with the two sides swapped. */
    private static final Map<String, String> CONVERSES = Map.of(
            "before", "after",
            "includes", "during",
            "startedBy", "starts",
            "finishedBy", "finishes",
            "metBy", "meets",
            "overlappedBy", "overlaps");

    private Intervals() {}

    static Expr compare(Call call, Expr own, Scope scope) {
        String relation = CONVERSES.getOrDefault(call.name(), call.name());
        call.takes(
                1,
                relation.equals("during")
                        ? 5
                        : Set.of("after", "coincides", "overlaps").contains(relation) ? 3 : 2);
        List<Expr> gaps = new ArrayList<>();
        for (Expression gap : call.values().subList(1, call.size())) {
            Period period = Periods.orMillis(gap, scope);
            if (period.months() != null || call.size() == 4) {
                throw call.wrong(
                        gap,
                        call.size() == 4 ? "takes one, two or four gaps" : "takes gaps of a fixed length, not months");
            }
            gaps.add(period.millis());
        }
        List<Expr> edges = new ArrayList<>(edges(own, call.owner(), scope));
        edges.addAll(CONVERSES.containsKey(call.name()) ? 0 : 2, edges(call.value(0), scope));
        return unlessNull(edges, conditions(relation, edges.get(0), edges.get(1), edges.get(2), edges.get(3), gaps));
    }

    private static List<Expr> conditions(
            String relation, Expr start, Expr end, Expr otherStart, Expr otherEnd, List<Expr> gaps) {
        Expr first = gaps.isEmpty() ? NONE : gaps.getFirst();
        Expr least = gaps.size() < 2 ? LEAST : first;
        Expr most = gaps.isEmpty() ? ANY : gaps.get(Math.min(1, gaps.size() - 1));
        return switch (relation) {
            case "after" ->
                List.of(apart(otherEnd, start, gaps.isEmpty() ? LEAST : first, gaps.size() < 2 ? ANY : most));
            case "coincides" ->
                List.of(near(start, otherStart, first), near(end, otherEnd, gaps.isEmpty() ? NONE : most));
            case "during" ->
                List.of(
                        new Expr.Comparison(Expr.Comparison.Operator.LESS_OR_EQUAL, least, most),
                        apart(otherStart, start, LEAST, ANY),
                        apart(otherStart, start, least, most),
                        gaps.size() == 4
                                ? apart(end, otherEnd, gaps.get(2), gaps.get(3))
                                : apart(end, otherEnd, least, most));
            case "starts" -> List.of(near(start, otherStart, first), apart(end, otherEnd, LEAST, ANY));
            case "finishes" -> List.of(near(end, otherEnd, first), apart(otherStart, start, LEAST, ANY));
            case "meets" -> List.of(near(end, otherStart, first));
            default ->
                List.of(
                        apart(start, otherStart, LEAST, ANY),
                        apart(otherStart, end, LEAST, ANY),
                        apart(end, otherEnd, LEAST, ANY),
                        apart(otherStart, end, least, most));
        };
    }

    /** The start and the end, in milliseconds. */
    static List<Expr> edges(Expression node, Scope scope) {
        Expr value = Expressions.of(node, scope, Scalar.LONG);
        return edges(value.type() == Scalar.INT ? Conversions.convert(value, Scalar.LONG) : value, node, scope);
    }

    private static List<Expr> edges(Expr value, EObject node, Scope scope) {
        Expr start = TimeMethods.edge(value, false, scope);
        Expr end = TimeMethods.edge(value, true, scope);
        if (start == null || end == null) {
            throw Expressions.mismatch(node, "a time, or an event with a 'starttimestamp'", value.type());
        }
        return List.of(TimeMethods.millis(start), TimeMethods.millis(end));
    }

    static Expr unlessNull(List<Expr> times, List<Expr> conditions) {
        return Terms.choose(
                new Expr.Or(times.stream().map(Terms::isNull).toList()),
                Terms.nothing(Scalar.BOOLEAN),
                Objects.requireNonNull(Terms.and(conditions)));
    }

    private static Expr apart(Expr earlier, Expr later, Expr least, Expr most) {
        return new Expr.Range(
                Operations.arithmetic(Expr.Arithmetic.Operator.SUBTRACT, later, earlier),
                least,
                most,
                true,
                true,
                false);
    }

    private static Expr near(Expr a, Expr b, Expr gap) {
        return apart(a, b, Operations.arithmetic(Expr.Arithmetic.Operator.SUBTRACT, NONE, gap), gap);
    }
}
