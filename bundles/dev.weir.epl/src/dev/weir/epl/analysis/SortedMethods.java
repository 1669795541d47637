package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Name;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.library.SortedEvents;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** The methods that look events up in {@code sorted(key)}, or in such a column of a table: {@code floorKey}, {@code getEvents} and the rest. */
final class SortedMethods {
    private static final Type MAP = new JavaType(NavigableMap.class.getName());

    private final Call call;
    private final ArrayType events;
    private final Type keyType;
    private final Expr byKey;
    private final Scope scope;

    private SortedMethods(Call call, Expr array, Argument order, Scope scope) {
        this.call = call;
        this.scope = scope;
        events = (ArrayType) array.type();
        Lambdas lambdas = new Lambdas(call, array, scope);
        Symbol alias = scope.streams().stream()
                .filter(stream -> stream.value().type().equals(events.element()))
                .findFirst()
                .map(Binding::symbol)
                .orElse(null);
        Expr key = Expressions.of(order.getValue(), scope.root().with(Binding.event(alias, lambdas.item())));
        keyType = key.type();
        byKey = sorted(
                "byKey",
                MAP,
                lambdas.keyed(lambdas.item(), key),
                new Expr.Constant(Scalar.BOOLEAN, order.isDescending()));
    }

    /** Null if there is no such method. */
    static @Nullable Expr call(Expr array, MemberStep step, Scope scope) {
        Catalog.Entry entry = Catalog.find(Catalog.Kind.METHOD, step.getName())
                .filter(found -> found.namespace().equals("sorted"))
                .orElse(null);
        if (entry == null) {
            return null;
        }
        scope.state().use(step, "name", Symbol.builtIn(Symbol.Kind.FUNCTION, entry.name()));
        Call call = Call.of(step, entry.name(), step.getArguments(), scope, Catalog.Kind.METHOD);
        List<Argument> order = orderOf(array, step, scope).stream()
                .filter(argument -> argument.getSecond() == null)
                .toList();
        if (order.size() != 1) {
            throw call.wrong(step, "needs sorted(…) with one key before it");
        }
        return new SortedMethods(call, array, order.getFirst(), scope).analyze();
    }

    /** The arguments of {@code sorted}, as written before the method or in the table. */
    private static List<Argument> orderOf(Expr array, MemberStep step, Scope scope) {
        if (array instanceof Expr.Aggregate
                && ((Chain) step.eContainer()).getHead() instanceof Name head
                && head.getName().equalsIgnoreCase("sorted")
                && head.getArguments() != null) {
            return head.getArguments().getItems();
        }
        return array instanceof Expr.Field field
                        && scope.state().find(((EventType) field.event().type()).name()) instanceof Declared.Table table
                        && table.aggregates().get(field.column()) instanceof Declared.TableColumn column
                        && column.call().kind() == AggregateCall.Kind.SORTED
                ? column.written().getArguments().getItems()
                : List.of();
    }

    private Expr analyze() {
        return switch (call.name()) {
            case "countKeys" -> Terms.call(Builtin.SIZE, Scalar.INT, whole());
            case "navigableMapReference" -> whole();
            case "containsKey" -> new Expr.Not(Terms.isNull(found("events", events, "get")));
            case "subMap" -> range();
            case "eventsBetween" -> sorted("all", events, range());
            default -> {
                String which = call.name().replaceFirst("Key|Events?", "");
                yield call.name().endsWith("Key")
                        ? found("key", keyType, which)
                        : call.name().endsWith("Events")
                                ? found("events", events, which)
                                : Terms.call(
                                        Builtin.ELEMENT,
                                        events.element(),
                                        found("events", events, which),
                                        Expr.Constant.of(0));
            }
        };
    }

    private Expr whole() {
        call.takes(0, 0);
        return byKey;
    }

    private Expr found(String part, Type type, String which) {
        int count = which.equals("first") || which.equals("last") ? 0 : 1;
        call.takes(count, count);
        return sorted(part, type, byKey, Terms.text(which), count == 0 ? Terms.nothing(Scalar.OBJECT) : key(0));
    }

    private Expr range() {
        call.takes(4, 4);
        return sorted(
                "subMap",
                MAP,
                byKey,
                key(0),
                Expressions.condition(call.value(1), scope),
                key(2),
                Expressions.condition(call.value(3), scope));
    }

    private Expr key(int position) {
        return Conversions.convert(Expressions.as(keyType, call.value(position), scope), Scalar.OBJECT);
    }

    private static Expr sorted(String name, Type type, Expr... arguments) {
        return Terms.callStatic(SortedEvents.class, name, type, arguments);
    }
}
