package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import dev.weir.plan.SortKey;
import dev.weir.plan.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/** The arguments of each data window. Keys and timestamps read the event; sizes and periods do not. */
final class DataWindows {
    private static final int MANY = Integer.MAX_VALUE;
    private static final Expr ONE = Expr.Constant.of(1);

    private DataWindows() {}

    static Window of(Call call, Scope outer) {
        Scope scope = outer.in("a window's argument");
        return switch (call.name()) {
            case "length" -> new Window.Length(size(call.takes(1, 1).value(0), scope));
            case "length_batch" -> new Window.LengthBatch(size(call.takes(1, 1).value(0), scope));
            case "firstlength" -> new Window.FirstLength(size(call.takes(1, 1).value(0), scope));
            case "time" -> new Window.Time(period(call.takes(1, 1).value(0), scope));
            case "time_accum" -> new Window.TimeAccum(period(call.takes(1, 1).value(0), scope));
            case "firsttime" -> new Window.FirstTime(period(call.takes(1, 1).value(0), scope));
            case "time_batch" -> timeBatch(call.takes(1, 3), scope);
            case "time_length_batch" -> {
                Set<String> flags = call.takes(2, 3).size() == 3 ? flags(call, 2, scope) : Set.of();
                yield new Window.TimeLengthBatch(
                        period(call.value(0), scope),
                        size(call.value(1), scope),
                        flags.contains("force_update") || flags.contains("start_eager"),
                        flags.contains("start_eager"));
            }
            case "ext_timed" ->
                new Window.ExternallyTimed(timestamp(call.takes(2, 2).value(0), scope), period(call.value(1), scope));
            case "ext_timed_batch" ->
                new Window.ExternallyTimedBatch(
                        timestamp(call.takes(2, 3).value(0), scope),
                        period(call.value(1), scope),
                        call.size() == 3 ? Expressions.as(Scalar.LONG, call.value(2), scope.root()) : null);
            case "time_order" ->
                new Window.TimeOrder(timestamp(call.takes(2, 2).value(0), scope), period(call.value(1), scope));
            case "timetolive" -> new Window.TimeOrder(timestamp(call.takes(1, 1).value(0), scope), Period.ofMillis(0));
            case "unique" -> new Window.Unique(keys(call.takes(1, MANY).values(), call, scope));
            case "firstunique" ->
                new Window.FirstUnique(keys(call.takes(1, MANY).values(), call, scope));
            case "sort" -> new Window.Sort(size(call.takes(2, MANY).value(0), scope), order(call, 1, scope));
            case "rank" -> rank(call.takes(3, MANY), scope);
            case "expr" -> new Window.While(condition(call.takes(1, 1).value(0), scope));
            case "expr_batch" ->
                new Window.BatchUntil(
                        condition(call.takes(1, 2).value(0), scope), call.size() == 1 || isTrue(call, scope));
            default ->
                switch (call.takes(0, 0).name()) {
                    case "lastevent" -> new Window.Length(ONE);
                    case "firstevent" -> new Window.FirstLength(ONE);
                    default -> new Window.KeepAll();
                };
        };
    }

    static Expr size(Expression node, Scope scope) {
        return Expressions.atLeast(1, node, scope.root().in("a window's size"));
    }

    static Period period(Expression node, Scope scope) {
        return Periods.positive(node, scope.root().in("a window's period"));
    }

    static Expr timestamp(Expression node, Scope scope) {
        Expr value = Expressions.of(node, scope);
        return TimeMethods.isDate(value.type(), scope)
                ? TimeMethods.millis(value)
                : Conversions.convert(Expressions.requireNumber(value, node), Scalar.LONG);
    }

    static Expr key(Expression node, Call call, Scope scope) {
        return varying(Expressions.of(node, scope.in("a window's key")), node, call);
    }

    private static Expr varying(Expr key, EObject node, Call call) {
        if (key instanceof Expr.Constant) {
            throw call.wrong(node, "needs a key that comes from the event, and this is a constant");
        }
        return key;
    }

    private static List<Expr> keys(List<Expression> nodes, Call call, Scope scope) {
        return nodes.stream().map(node -> key(node, call, scope)).toList();
    }

    private static List<SortKey> order(Call call, int from, Scope scope) {
        List<SortKey> order = call.sortKeys(from, scope);
        IntStream.range(0, order.size())
                .forEach(i -> varying(order.get(i).value(), call.arguments().get(from + i), call));
        return order;
    }

    private static Window timeBatch(Call call, Scope scope) {
        boolean flagged = call.size() == 3
                || call.size() == 2
                        && Expressions.of(call.value(1), scope.root(), Scalar.LONG)
                                        .type()
                                == Scalar.STRING;
        Set<String> flags = flagged ? flags(call, call.size() - 1, scope) : Set.of();
        Expr reference =
                call.size() > (flagged ? 2 : 1) ? Expressions.as(Scalar.LONG, call.value(1), scope.root()) : null;
        return new Window.TimeBatch(
                period(call.value(0), scope),
                reference,
                flags.contains("force_update") || flags.contains("start_eager"),
                flags.contains("start_eager"));
    }

    private static Set<String> flags(Call call, int position, Scope scope) {
        Set<String> flags = new HashSet<>(List.of(Expressions.constantText(call.value(position), scope.root())
                .toLowerCase(Locale.ROOT)
                .trim()
                .split("\\s*,\\s*")));
        if (!Set.of("force_update", "start_eager", "").containsAll(flags)) {
            throw call.wrong(call.value(position), "knows only the flags 'FORCE_UPDATE' and 'START_EAGER'");
        }
        return flags;
    }

    /** The size is the first argument that does not read the event. */
    private static Window rank(Call call, Scope scope) {
        Expr event = scope.bindings().getFirst().value();
        for (int i = 1; i < call.size() - 1; i++) {
            if (!Terms.reads(Expressions.of(call.arguments().get(i).getValue(), scope, Scalar.INT), event)) {
                List<Expression> unique =
                        IntStream.range(0, i).mapToObj(call::value).toList();
                return new Window.Rank(
                        keys(unique, call, scope), size(call.value(i), scope), order(call, i + 1, scope));
            }
        }
        throw call.wrong(call.owner(), "needs a size between its unique keys and its sort keys");
    }

    private static Window.Condition condition(Expression node, Scope scope) {
        Binding event = scope.bindings().getFirst();
        int slot = scope.state().newSlot();
        Expr facts = new Expr.Slot(
                slot, Window.Condition.factsType((EventType) event.value().type()));
        Aggregator.Running aggregates = new Aggregator.Running(true);
        Scope inside = scope.root()
                .with(Binding.event(null, facts))
                .with(event.with(Binding.History.HELD))
                .aggregating(aggregates);
        Expr test = Expressions.condition(node, inside);
        return new Window.Condition(test, aggregates.calls(), slot);
    }

    private static boolean isTrue(Call call, Scope scope) {
        if (Expressions.condition(call.value(1), scope.root()) instanceof Expr.Constant constant) {
            return Boolean.TRUE.equals(constant.value());
        }
        throw call.wrong(call.value(1), "needs true or false here");
    }
}
