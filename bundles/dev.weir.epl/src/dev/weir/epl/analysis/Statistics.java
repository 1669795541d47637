package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Star;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.AggregateCall.Kind;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.Arithmetic.Operator;
import dev.weir.plan.Stream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code #size}, {@code #uni}, {@code #linest}, {@code #correl} and {@code #weighted_avg}, spelt out with aggregates. */
final class Statistics {
    private static final Expr ZERO = new Expr.Constant(Scalar.DOUBLE, 0.0);
    private static final Expr UNDEFINED = new Expr.Constant(Scalar.DOUBLE, Double.NaN);

    private final Call call;
    private final Scope scope;
    private final Aggregator.Running aggregates = new Aggregator.Running(true);
    private final Map<String, Expr> columns = new LinkedHashMap<>();
    /** An event counts only if none of its values is null. */
    private @Nullable Expr complete;

    private Statistics(Call call, Scope scope) {
        this.call = call;
        this.scope = scope.in("a window's argument");
    }

    /** @param groupKeys those of {@code #groupwin}, which become columns too */
    static Stream.Stage of(Call call, Map<Expression, Expr> groupKeys, boolean merged, Scope scope) {
        return new Statistics(call, scope).analyze(merged ? Map.of() : groupKeys, merged);
    }

    private Stream.Stage analyze(Map<Expression, Expr> groupKeys, boolean merged) {
        int count = call.name().equals("size") ? 0 : call.name().equals("uni") ? 1 : 2;
        List<Expression> nodes = call.takes(count, Integer.MAX_VALUE).values();
        List<Expr> values = nodes.subList(0, count).stream()
                .map(node -> Conversions.convert(Expressions.number(node, scope), Scalar.DOUBLE))
                .toList();
        complete = Terms.and(values.stream()
                .<Expr>map(value -> new Expr.Not(Terms.isNull(value)))
                .toList());
        switch (call.name()) {
            case "size" -> columns.put("size", count());
            case "uni" -> univariate(values.getFirst());
            case "linest" -> regression(values.get(0), values.get(1));
            case "correl" ->
                columns.put(
                        "correlation",
                        ratio(
                                spread(values.get(0), values.get(1)),
                                root(times(
                                        spread(values.get(0), values.get(0)), spread(values.get(1), values.get(1))))));
            default -> columns.put("average", ratio(sum(times(values.get(0), values.get(1))), sum(values.get(1))));
        }
        Set<String> own = Set.copyOf(columns.keySet());
        for (Expression extra : nodes.subList(count, nodes.size())) {
            Expr event = scope.bindings().getFirst().value();
            if (extra instanceof Star && event.type() instanceof EventType type) {
                IntStream.range(0, type.size())
                        .forEach(column ->
                                columns.putIfAbsent(type.property(column).name(), Terms.field(event, column)));
            } else if (own.contains(ColumnNames.of(extra))) {
                throw Rejection.of(
                        extra,
                        EplCode.DUPLICATE_NAME,
                        "'" + call.name() + "' has a column '" + ColumnNames.of(extra)
                                + "' of its own. Rename this one with 'insert into' first.");
            } else {
                addColumn(extra, Expressions.of(extra, scope));
            }
        }
        groupKeys.forEach(this::addColumn);
        return new Stream.Statistics(
                scope.state().newSlot(),
                aggregates.calls(),
                Terms.row(Terms.ANONYMOUS, columns),
                merged ? Boolean.TRUE : null);
    }

    private void addColumn(Expression node, Expr value) {
        columns.putIfAbsent(ColumnNames.of(node), value);
    }

    private void univariate(Expr x) {
        columns.put("datapoints", count());
        columns.put("total", sum(x));
        columns.put("stddev", sampleDeviation(x));
        columns.put("stddevpa", populationDeviation(x));
        columns.put("variance", variance(x));
        columns.put("average", ratio(sum(x), count()));
    }

    private void regression(Expr x, Expr y) {
        Expr slope = ratio(spread(x, y), spread(x, x));
        columns.put("slope", slope);
        columns.put("YIntercept", minus(ratio(sum(y), count()), times(slope, ratio(sum(x), count()))));
        axis("X", x);
        axis("Y", y);
        columns.put("dataPoints", count());
        columns.put("n", count());
        columns.put("sumX", sum(x));
        columns.put("sumXSq", sum(times(x, x)));
        columns.put("sumXY", sum(times(x, y)));
        columns.put("sumY", sum(y));
        columns.put("sumYSq", sum(times(y, y)));
    }

    private void axis(String name, Expr value) {
        columns.put(name + "Average", ratio(sum(value), count()));
        columns.put(name + "StandardDeviationPop", populationDeviation(value));
        columns.put(name + "StandardDeviationSample", sampleDeviation(value));
        columns.put(name + "Sum", sum(value));
        columns.put(name + "Variance", variance(value));
    }

    private Expr count() {
        return aggregate(Kind.COUNT, Scalar.LONG);
    }

    private Expr sum(Expr value) {
        return Terms.call(Builtin.COALESCE, Scalar.DOUBLE, aggregate(Kind.SUM, Scalar.DOUBLE, value), ZERO);
    }

    private Expr sampleDeviation(Expr value) {
        return Terms.call(Builtin.COALESCE, Scalar.DOUBLE, aggregate(Kind.STDDEV, Scalar.DOUBLE, value), UNDEFINED);
    }

    private Expr populationDeviation(Expr value) {
        Expr deviation =
                Terms.call(Builtin.COALESCE, Scalar.DOUBLE, aggregate(Kind.STDDEV, Scalar.DOUBLE, value), ZERO);
        return times(deviation, root(ratio(minus(count(), Expr.Constant.of(1)), count())));
    }

    private Expr variance(Expr value) {
        return times(sampleDeviation(value), sampleDeviation(value));
    }

    /** The sum of the products of the distances from the means. */
    private Expr spread(Expr a, Expr b) {
        return minus(sum(times(a, b)), ratio(times(sum(a), sum(b)), count()));
    }

    private Expr aggregate(Kind kind, Type type, Expr... arguments) {
        return aggregates.add(
                new AggregateCall(kind, List.of(arguments), false, complete, List.of(), type), call.owner());
    }

    private static Expr ratio(Expr a, Expr b) {
        Expr zero = new Expr.Comparison(Expr.Comparison.Operator.EQUAL, Conversions.convert(b, Scalar.DOUBLE), ZERO);
        return Terms.choose(zero, UNDEFINED, Operations.arithmetic(Operator.DIVIDE, a, b));
    }

    private static Expr times(Expr a, Expr b) {
        return Operations.arithmetic(Operator.MULTIPLY, a, b);
    }

    private static Expr minus(Expr a, Expr b) {
        return Operations.arithmetic(Operator.SUBTRACT, a, b);
    }

    private static Expr root(Expr value) {
        return Terms.callStatic(Math.class, "sqrt", Scalar.DOUBLE, value);
    }
}
