package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.Step;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.AggregateCall.Kind;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.library.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods on arrays, windows' contents and subqueries' rows: {@code where}, {@code sumOf} and the rest. */
final class CollectionMethods {
    private final Call call;
    private final Expr array;
    private final ArrayType type;
    private final Scope scope;
    private final Lambdas lambdas;

    private CollectionMethods(Call call, Expr array, Scope scope) {
        this.call = call;
        this.array = array;
        this.type = (ArrayType) array.type();
        this.scope = scope;
        this.lambdas = new Lambdas(call, array, scope);
    }

    static boolean isCalledBy(Step step) {
        return step instanceof MemberStep member
                && member.getArguments() != null
                && entry(member).isPresent();
    }

    private static Optional<Catalog.Entry> entry(MemberStep step) {
        return Catalog.find(Catalog.Kind.METHOD, step.getName())
                .filter(entry -> entry.namespace().equals("collection"));
    }

    /** Null if this is not such a method on a collection. */
    static @Nullable Expr call(Expr receiver, MemberStep step, Scope scope) {
        Optional<Catalog.Entry> entry = entry(step);
        if (entry.isEmpty()) {
            return receiver.type() instanceof ArrayType held && held.element() instanceof EventType
                    ? ofHeldEvents(receiver, step, scope)
                    : null;
        }
        Expr value = Subqueries.allRows(receiver);
        Expr array = value.type() instanceof EventType event && event.javaClass() == null
                ? Terms.choose(
                        Terms.isNull(value),
                        Terms.nothing(new ArrayType(event)),
                        Terms.call(Builtin.ARRAY, new ArrayType(event), value))
                : value.type() instanceof JavaType
                                && Collection.class.isAssignableFrom(
                                        scope.classes().classOf(value.type()))
                        ? Conversions.convert(value, new ArrayType(Scalar.OBJECT))
                        : value;
        if (!(array.type() instanceof ArrayType)) {
            return null;
        }
        scope.state()
                .use(
                        step,
                        "name",
                        Symbol.builtIn(Symbol.Kind.FUNCTION, entry.get().name()));
        return new CollectionMethods(
                        Call.of(step, entry.get().name(), step.getArguments(), scope, Catalog.Kind.METHOD),
                        array,
                        scope)
                .analyze();
    }

    private Expr analyze() {
        Type element = type.element();
        return switch (call.name()) {
            case "takeWhileLast" -> {
                // Its index counts from the end.
                Lambdas backwards = new Lambdas(call, Terms.callStatic(Lists.class, "reverse", type, array), scope);
                Expr taken = Terms.callStatic(
                        Lists.class, "takeWhile", type, backwards.keyed(backwards.item(), backwards.condition()));
                yield Terms.callStatic(Lists.class, "reverse", type, taken);
            }
            case "where", "takeWhile" -> lists(type, lambdas.keyed(lambdas.item(), lambdas.condition()));
            case "selectFrom" -> {
                Expr values = lambdas.each(onlyLambda());
                yield Terms.callStatic(Lists.class, "withoutNulls", values.type(), values);
            }
            case "arrayOf" -> call.takes(0, 1).size() == 0 ? array : lambdas.each(onlyLambda());
            case "countOf" -> Terms.call(Builtin.SIZE, Scalar.INT, passing());
            case "firstOf" -> Terms.call(Builtin.ELEMENT, element, passing(), Expr.Constant.of(0));
            case "lastOf" -> lists(element, passing());
            case "anyOf", "allOf" -> lists(Scalar.BOOLEAN, lambdas.each(lambdas.condition()));
            case "sumOf", "average" -> total();
            case "min", "max" -> {
                Expr value = Call.ordered(lambdas.valueOrItem(), call.owner(), scope);
                yield fold(call.name().equals("min") ? Kind.MIN : Kind.MAX, value, value.type());
            }
            case "minBy", "maxBy" ->
                call.size() == 0 && element instanceof EventType
                        ? endOfSorted(call.name().equals("minBy"))
                        : lists(
                                element,
                                lambdas.keyed(lambdas.item(), Call.ordered(onlyLambda(), call.owner(), scope)));
            case "orderBy", "orderByDesc" ->
                lists(type, lambdas.keyed(lambdas.item(), Call.ordered(lambdas.valueOrItem(), call.owner(), scope)));
            case "distinctOf" ->
                lists(type, lambdas.keyed(lambdas.item(), call.size() == 0 ? lambdas.item() : onlyLambda()));
            case "mostFrequent", "leastFrequent" -> {
                Expr value = lambdas.valueOrItem();
                yield lists(value.type(), lambdas.each(value));
            }
            case "groupBy", "toMap" -> {
                call.takes(call.name().equals("toMap") ? 2 : 1, 2);
                Expr key = lambdas.value(0);
                yield lists(JavaType.MAP, lambdas.keyed(call.size() == 2 ? lambdas.value(1) : lambdas.item(), key));
            }
            case "take", "takeLast" ->
                lists(type, array, Expressions.integer(call.takes(1, 1).value(0), scope));
            case "reverse" -> {
                call.takes(0, 0);
                yield lists(type, array);
            }
            case "aggregate" -> lambdas.reduce();
            default ->
                lists(
                        call.name().equals("sequenceEqual") ? Scalar.BOOLEAN : type,
                        array,
                        others(call.takes(1, 1).value(0)));
        };
    }

    private Expr onlyLambda() {
        call.takes(1, 1);
        return lambdas.value(0);
    }

    private Expr passing() {
        return call.size() == 0
                ? array
                : Terms.callStatic(Lists.class, "where", type, lambdas.keyed(lambdas.item(), lambdas.condition()));
    }

    private Expr total() {
        Expr value = Expressions.requireNumber(lambdas.valueOrItem(), call.owner());
        Type sum = Conversions.promoted(value.type(), value.type());
        return call.name().equals("sumOf")
                ? fold(Kind.SUM, Conversions.convert(value, sum), sum)
                : fold(Kind.AVG, value, AggregateCalls.averageType(value.type()));
    }

    private Expr fold(Kind kind, Expr value, Type result) {
        Expr.Slot each = new Expr.Slot(scope.state().newSlot(), value.type());
        return new Expr.Fold(
                new AggregateCall(kind, List.of(each), false, null, List.of(), result),
                lambdas.each(value),
                each.slot());
    }

    private Expr others(Expression node) {
        if (Expressions.bare(node) instanceof Subselect subquery) {
            Expr rows = Subqueries.collection(subquery.getQuery(), scope);
            if (!Conversions.widens(rows.type(), type)) {
                throw Expressions.mismatch(node, Expressions.describe(type), rows.type());
            }
            return Conversions.convert(rows, type);
        }
        return Expressions.as(type, node, scope);
    }

    /** A table's {@code sorted} column is already in the order of its keys. */
    private Expr endOfSorted(boolean least) {
        if (!(array instanceof Expr.Field field)
                || !(field.event() instanceof Expr.TableRow row)
                || !(scope.state().find(row.type().name()) instanceof Declared.Table table)
                || !(table.aggregates().get(field.column()) instanceof Declared.TableColumn column)
                || column.call().order().isEmpty()) {
            throw call.wrong(call.owner(), "needs a lambda to pick a key from each event");
        }
        return least
                ? Terms.call(Builtin.ELEMENT, type.element(), array, Expr.Constant.of(0))
                : Terms.callStatic(Lists.class, "lastOf", type.element(), array);
    }

    /** What a table's {@code window(*)} column offers besides: {@code first}, {@code last}, {@code window} and {@code countEvents}. */
    private static @Nullable Expr ofHeldEvents(Expr events, MemberStep step, Scope scope) {
        String name = step.getName().toLowerCase(Locale.ROOT);
        if (!Set.of("first", "last", "window", "sorted", "listreference", "countevents")
                .contains(name)) {
            return SortedMethods.call(events, step, scope);
        }
        Call call = Call.of(step, name, step.getArguments(), scope, Catalog.Kind.AGGREGATE)
                .takes(0, name.endsWith("st") ? 2 : 1);
        Lambdas lambdas = new Lambdas(call, events, scope);
        Expr value = call.size() == 0 || call.value(0) instanceof Star
                ? lambdas.item()
                : Expressions.of(call.value(0), scope.with(Binding.event(null, lambdas.item())));
        Expr values = lambdas.each(value);
        Expr index = call.size() == 2 ? Expressions.integer(call.value(1), scope) : Expr.Constant.of(0);
        return switch (name) {
            case "first" -> Terms.call(Builtin.ELEMENT, value.type(), values, index);
            case "last" ->
                Terms.call(
                        Builtin.ELEMENT,
                        value.type(),
                        Terms.callStatic(Lists.class, "reverse", values.type(), values),
                        index);
            case "countevents" -> Terms.call(Builtin.SIZE, Scalar.INT, events);
            default -> values;
        };
    }

    private Expr lists(Type result, Expr... arguments) {
        return Terms.callStatic(Lists.class, call.name(), result, arguments);
    }
}
