package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.Previous.Kind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code prev}, {@code prior}, {@code perc}, {@code trend} and their kin. */
final class Lookbacks {
    private static final Expr ZERO = Expr.Constant.of(0);

    private Lookbacks() {}

    static Expr of(Call call, Scope outer) {
        if (outer.lookback() == Scope.Lookback.DEFINITION && call.name().equals("prev")) {
            return inDefinition(call.takes(1, 2), outer);
        }
        if (outer.lookback() != Scope.Lookback.STREAMS) {
            throw Rejection.ofName(
                    call.owner(),
                    EplCode.MISPLACED_EXPRESSION,
                    "'" + call.name() + "' cannot be used in " + outer.place()
                            + ". Use it in 'select', 'where' or 'having'.");
        }
        Scope scope = outer.in("the argument of '" + call.name() + "'").with(Scope.Lookback.FORBIDDEN);
        return switch (call.name()) {
            case "prev" -> indexed(Kind.PREV, call.takes(1, 2), 1, scope, outer.aggregator());
            case "prevtail" -> indexed(Kind.TAIL, call.takes(1, 2), 0, scope, outer.aggregator());
            case "prior" -> {
                Expr index = Expr.Constant.of(
                        Expressions.constant(0, call.takes(2, 2).value(0), scope));
                Expr value = Expressions.of(call.value(1), scope);
                yield build(Kind.PRIOR, call, index, value, value.type(), scope);
            }
            case "prevcount" ->
                build(Kind.COUNT, call, ZERO, Expressions.of(call.takes(1, 1).value(0), scope), Scalar.LONG, scope);
            case "prevwindow" -> {
                Expr value = Expressions.of(call.takes(1, 1).value(0), scope);
                yield build(Kind.WINDOW, call, ZERO, value, new ArrayType(value.type()), scope);
            }
            default -> {
                Expr value =
                        Conversions.convert(Expressions.number(call.takes(1, 1).value(0), scope), Scalar.DOUBLE);
                yield call.name().equals("perc")
                        ? build(Kind.PERC, call, ZERO, value, Scalar.DOUBLE, scope)
                        : build(Kind.TREND, call, ZERO, value, Scalar.INT, scope);
            }
        };
    }

    /** The index comes first, unless only the second argument is a number as written. */
    private static int indexPosition(Call call) {
        return call.value(1) instanceof NumberLiteral && !(call.value(0) instanceof NumberLiteral) ? 1 : 0;
    }

    /** The index may use the aggregates, as in {@code prev(count(*) - 1, price)}. */
    private static Expr indexed(Kind kind, Call call, int otherwise, Scope scope, @Nullable Aggregator aggregator) {
        int position = call.size() == 1 ? 1 : indexPosition(call);
        Expr index = call.size() == 1
                ? Expr.Constant.of(otherwise)
                : Expressions.integer(call.value(position), scope.aggregating(aggregator));
        Expr value = Expressions.of(call.value(1 - position), scope);
        return build(kind, call, index, value, value.type(), scope);
    }

    private static Expr build(Kind kind, Call call, Expr index, Expr value, Type type, Scope scope) {
        List<Binding> streams = scope.streams().stream()
                .filter(stream -> Terms.reads(value, stream.value()))
                .toList();
        if (streams.size() != 1) {
            throw call.wrong(call.owner(), "needs a value from exactly one stream");
        }
        if (kind != Kind.PERC && kind != Kind.TREND && !isProperty(value)) {
            throw call.wrong(
                    call.owner(), "takes a property or a stream, not a calculation; apply it to each property");
        }
        if (kind != Kind.PRIOR && streams.getFirst().history() != Binding.History.ORDERED) {
            throw Rejection.ofName(
                    call.owner(),
                    EplCode.WINDOW_REQUIRED,
                    "'" + call.name() + "' looks back in a window that keeps events in order."
                            + " Give the stream one window such as #length(2) or #time(1 min), or use 'prior'.");
        }
        return new Expr.Previous(kind, ((Expr.Slot) streams.getFirst().value()).slot(), index, value, type);
    }

    private static boolean isProperty(Expr value) {
        return value instanceof Expr.Slot || Terms.streamOf(value) != null;
    }

    /** Whichever variable it names, {@code prev} in a definition counts back from the event being tested. */
    private static Expr inDefinition(Call call, Scope scope) {
        Binding own = scope.streams().getFirst();
        List<Binding> aliases = scope.bindings().stream()
                .filter(binding -> binding.symbol() != null && binding.symbol().kind() == Symbol.Kind.TAG)
                .map(binding -> Binding.local(Objects.requireNonNull(binding.symbol()), own.value()))
                .toList();
        int position = call.size() == 1 ? 1 : call.value(0) instanceof NumberLiteral ? 0 : 1;
        int index = call.size() == 1 ? 1 : Expressions.constant(0, call.value(position), scope);
        Expr value =
                Expressions.of(call.value(1 - position), scope.with(aliases).with(Scope.Lookback.FORBIDDEN));
        return new Expr.Previous(
                Kind.PRIOR, ((Expr.Slot) own.value()).slot(), Expr.Constant.of(index), value, value.type());
    }
}
