package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.types.Conversions;
import dev.weir.epl.types.ExtensionClass;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.AggregateCall.Kind;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Types one call of an aggregate function. */
final class AggregateCalls {
    private final Call call;
    private final Scope scope;
    private final boolean distinct;
    private @Nullable Expr filter;

    private AggregateCalls(Call written, boolean distinct, Scope scope) {
        this.call = written.without("filter");
        this.scope = scope;
        this.distinct = distinct;
        this.filter = Expressions.optionalCondition(written.labelled("filter"), scope);
    }

    static Expr of(Call call, boolean distinct, Scope scope) {
        Aggregator aggregator = scope.aggregator();
        if (aggregator == null) {
            throw Rejection.ofName(
                    call.owner(),
                    EplCode.MISPLACED_AGGREGATE,
                    "The aggregate '" + call.name() + "' cannot be used in " + scope.place()
                            + ". Use it in 'select' or 'having', or in a subquery.");
        }
        Expression groupBy = call.labelled("group_by");
        if (groupBy != null) {
            Scope inside = aggregator.argumentScope(scope);
            List<Expr> keys =
                    Expressions.all(groupBy instanceof Parentheses list ? list.getItems() : List.of(groupBy), inside);
            return aggregator.addLocal(typed(call.without("group_by"), distinct, inside), keys, call.owner());
        }
        return aggregator.add(
                typed(aggregator.complete(call), distinct, aggregator.argumentScope(scope)), call.owner());
    }

    /** Whether the name is that of a built-in aggregate or of one of the project's. */
    static boolean exists(String name, EObject use, Scope scope) {
        return Catalog.find(Catalog.Kind.AGGREGATE, name).isPresent() || ownNamed(name, use, scope) != null;
    }

    private static @Nullable ExtensionClass ownNamed(String name, EObject use, Scope scope) {
        boolean builtIn = Catalog.find(Catalog.Kind.AGGREGATE, name).isPresent()
                || Catalog.find(Catalog.Kind.FUNCTION, name).isPresent();
        return builtIn ? null : ExtensionCalls.find(Catalog.Kind.AGGREGATE, name, use, scope);
    }

    static AggregateCall typed(Call call, boolean distinct, Scope scope) {
        AggregateCalls analysis = new AggregateCalls(call, distinct, scope);
        return analysis.withHeldStream(analysis.analyze());
    }

    private AggregateCall withHeldStream(AggregateCall typed) {
        if (scope.streams().size() < 2 && !typed.readsAnew()
                || !EnumSet.of(Kind.FIRST, Kind.LAST, Kind.WINDOW, Kind.SORTED, Kind.FIRST_BY, Kind.FIRST_BY_EVER)
                        .contains(typed.kind())) {
            return typed;
        }
        return streamOf(typed.arguments().subList(0, 1)) instanceof Binding stream
                        && stream.value() instanceof Expr.Slot event
                ? new AggregateCall(
                        typed.kind(),
                        typed.arguments(),
                        typed.distinct(),
                        typed.filter(),
                        typed.order(),
                        typed.type(),
                        null,
                        event.slot())
                : typed;
    }

    private AggregateCall analyze() {
        ExtensionClass own = ownNamed(call.name(), call.owner(), scope);
        if (own != null) {
            return ExtensionCalls.aggregate(own, call, distinct, filter, scope);
        }
        boolean ever = call.name().endsWith("ever") || isUnbounded();
        return switch (call.name()) {
            case "count", "countever" -> count(call.name().equals("count") ? Kind.COUNT : Kind.COUNT_EVER);
            case "sum" -> {
                Expr value = Expressions.number(filtered(), scope);
                Type type = Conversions.promoted(value.type(), value.type());
                yield build(Kind.SUM, type, Conversions.convert(value, type));
            }
            case "avg" -> {
                Expr value = Expressions.number(filtered(), scope);
                yield build(Kind.AVG, averageType(value.type()), value);
            }
            case "median" -> ofDouble(Kind.MEDIAN);
            case "stddev" -> ofDouble(Kind.STDDEV);
            case "avedev" -> ofDouble(Kind.AVEDEV);
            case "min", "fmin", "minever", "fminever" -> extreme(ever ? Kind.MIN_EVER : Kind.MIN);
            case "max", "fmax", "maxever", "fmaxever" -> extreme(ever ? Kind.MAX_EVER : Kind.MAX);
            case "firstever", "lastever" -> {
                Expr value = valueOrEvent(filtered());
                yield build(call.name().equals("firstever") ? Kind.FIRST_EVER : Kind.LAST_EVER, value.type(), value);
            }
            case "first" -> end(Kind.FIRST, Kind.FIRST_EVER);
            case "last" -> end(Kind.LAST, Kind.LAST_EVER);
            case "window" -> {
                Expr value = held(call.takes(0, 1).size() == 0 ? onlyStream() : valueOrEvent(call.value(0)));
                yield build(Kind.WINDOW, new ArrayType(value.type()), value);
            }
            case "nth" -> {
                Expr value = Expressions.of(call.takes(2, 2).value(0), scope);
                yield build(
                        Kind.NTH, value.type(), value, Expr.Constant.of(Expressions.constant(0, call.value(1), scope)));
            }
            case "rate" -> rate();
            case "countminsketch" -> Sketches.column(call, scope);
            case "countminsketchadd" -> Sketches.feed(call, filter, scope);
            case "leaving" -> {
                call.takes(0, 0);
                yield build(Kind.LEAVING, Scalar.BOOLEAN);
            }
            default -> sorted(ever);
        };
    }

    static Type averageType(Type values) {
        return values == Scalar.DECIMAL || values == Scalar.BIG_INTEGER ? Scalar.DECIMAL : Scalar.DOUBLE;
    }

    private boolean isUnbounded() {
        List<Binding> streams = scope.streams();
        return streams.size() == 1 && streams.getFirst().history() == Binding.History.UNBOUNDED;
    }

    /** The first argument, where a second one is a filter. */
    private Expression filtered() {
        if (call.takes(1, 2).size() == 2) {
            filter = Expressions.condition(call.value(1), scope);
        }
        return call.value(0);
    }

    private AggregateCall count(Kind kind) {
        Expression argument = filtered();
        if (argument instanceof Star) {
            return distinct ? build(kind, Scalar.LONG, onlyStream()) : build(kind, Scalar.LONG);
        }
        return build(kind, Scalar.LONG, Expressions.of(argument, scope));
    }

    private AggregateCall ofDouble(Kind kind) {
        return build(kind, Scalar.DOUBLE, Conversions.convert(Expressions.number(filtered(), scope), Scalar.DOUBLE));
    }

    private AggregateCall extreme(Kind kind) {
        Expression argument = filtered();
        Expr value = Call.ordered(Expressions.of(argument, scope), argument, scope);
        return build(kind, value.type(), value);
    }

    private AggregateCall end(Kind kind, Kind unbounded) {
        Expr value = call.takes(0, 2).size() == 0 ? onlyStream() : valueOrEvent(call.value(0));
        streamOf(List.of(value));
        Expr index = call.size() == 2 ? Expressions.atLeast(0, call.value(1), scope) : null;
        // With no window there is nothing to count in, and Esper ignores the index.
        return index == null || isUnbounded()
                ? build(isUnbounded() ? unbounded : kind, value.type(), value)
                : build(kind, value.type(), value, index);
    }

    private AggregateCall rate() {
        Expression first = call.takes(1, 3).value(0);
        List<Expr> rest = new ArrayList<>(Expressions.all(call.values().subList(1, call.size()), scope));
        if (!rest.isEmpty() && rest.getLast().type() == Scalar.BOOLEAN) {
            filter = rest.removeLast();
        }
        if (first instanceof TimePeriod || !Terms.readsSlot(Expressions.number(first, scope))) {
            Period period = Periods.positive(first, scope);
            if (!rest.isEmpty() || period.months() != null || Terms.number(period.millis()) == null) {
                throw call.wrong(first, "takes a constant period on its own");
            }
            return build(Kind.RATE_PER_PERIOD, Scalar.DOUBLE, period.millis());
        }
        Expr timestamp = held(Expressions.as(Scalar.LONG, first, scope));
        return rest.isEmpty()
                ? build(Kind.RATE, Scalar.DOUBLE, timestamp)
                : build(
                        Kind.RATE,
                        Scalar.DOUBLE,
                        timestamp,
                        Conversions.convert(Expressions.requireNumber(rest.getFirst(), call.value(1)), Scalar.DOUBLE));
    }

    /** {@code sorted}, and {@code minby} and its kin. */
    private AggregateCall sorted(boolean ever) {
        boolean reversed = call.name().startsWith("max");
        List<SortKey> order = call.takes(1, Integer.MAX_VALUE).sortKeys(0, scope).stream()
                .map(key -> new SortKey(key.value(), key.descending() != reversed))
                .toList();
        Binding stream = streamOf(order.stream().map(SortKey::value).toList());
        Expr event = stream != null ? stream.value() : onlyStream();
        return call.name().equals("sorted")
                ? new AggregateCall(
                        Kind.SORTED, List.of(held(event)), false, filter, order, new ArrayType(event.type()))
                : new AggregateCall(
                        ever ? Kind.FIRST_BY_EVER : Kind.FIRST_BY, List.of(event), false, filter, order, event.type());
    }

    private Expr valueOrEvent(Expression argument) {
        return argument instanceof Star ? onlyStream() : Expressions.of(argument, scope);
    }

    private Expr onlyStream() {
        if (scope.streams().size() != 1) {
            throw call.wrong(call.owner(), "needs to know which stream is meant: write its name before '.*'");
        }
        return scope.streams().getFirst().value();
    }

    /** The one stream that the values read; null where there are no streams, as in a measure. */
    private @Nullable Binding streamOf(List<Expr> values) {
        List<Binding> read = scope.streams().stream()
                .filter(stream -> values.stream().anyMatch(value -> Terms.reads(value, stream.value())))
                .toList();
        if (read.size() != 1 && !scope.streams().isEmpty()) {
            throw call.wrong(call.owner(), "needs values from exactly one stream");
        }
        return read.isEmpty() ? null : read.getFirst();
    }

    private Expr held(Expr value) {
        Binding stream = streamOf(List.of(value));
        if (stream != null && stream.history() == Binding.History.UNBOUNDED) {
            throw Rejection.ofName(
                    call.owner(),
                    EplCode.WINDOW_REQUIRED,
                    "'" + call.name()
                            + "' needs a stream whose events leave. Give the stream a window, such as #length(100) or #time(1 min).");
        }
        return value;
    }

    private AggregateCall build(Kind kind, Type type, Expr... arguments) {
        boolean counted = distinct
                && !EnumSet.of(Kind.FIRST, Kind.LAST, Kind.WINDOW, Kind.FIRST_EVER, Kind.LAST_EVER)
                        .contains(kind);
        return new AggregateCall(kind, List.of(arguments), counted, filter, List.of(), type);
    }
}
