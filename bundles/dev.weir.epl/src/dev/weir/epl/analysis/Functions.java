package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The built-in functions. Their names are case-insensitive. */
final class Functions {
    private static final int MANY = Integer.MAX_VALUE;

    private Functions() {}

    /** Null if no function has that name. */
    static @Nullable Expr call(Name node, Scope scope) {
        String name = node.getName().toLowerCase(Locale.ROOT);
        if (Conditions.isQuantifier(node)) {
            throw Rejection.ofName(
                    node,
                    EplCode.MISPLACED_EXPRESSION,
                    "'" + name + "' belongs after a comparison, as in price > " + name + " (1, 2).");
        }
        boolean aggregate = AggregateCalls.exists(name, node, scope);
        if (!aggregate && Catalog.find(Catalog.Kind.FUNCTION, name).isEmpty()) {
            return null;
        }
        scope.state().use(node, "name", Symbol.builtIn(Symbol.Kind.FUNCTION, name));
        if (name.equals("exists") && node.getArguments().getQuery() != null) {
            return Subqueries.exists(node.getArguments().getQuery(), scope);
        }
        Call call = Call.of(
                node, name, node.getArguments(), scope, aggregate ? Catalog.Kind.AGGREGATE : Catalog.Kind.FUNCTION);
        if ((name.equals("min") || name.equals("max"))
                && call.without("filter").without("group_by").size() > 1) {
            return extreme(name.equals("min") ? Builtin.MIN : Builtin.MAX, call, scope);
        }
        return aggregate
                ? AggregateCalls.of(call, node.getArguments().isDistinct(), scope)
                : switch (name) {
                    case "coalesce" -> coalesce(call.takes(2, MANY), scope);
                    case "grouping", "grouping_id" -> Rollups.grouping(call, scope);
                    case "cast" -> Casts.of(call, scope);
                    case "instanceof" -> instanceOf(call.takes(2, MANY), scope);
                    case "typeof" ->
                        Terms.call(
                                Builtin.TYPE_OF,
                                Scalar.STRING,
                                Expressions.of(call.takes(1, 1).value(0), scope));
                    case "event_identity_equals" -> sameEvent(call.takes(2, 2), scope);
                    case "exists" -> exists(call.takes(1, 1), scope);
                    case "current_timestamp" -> nullary(Builtin.CURRENT_TIMESTAMP, Scalar.LONG, call);
                    case "current_evaluation_context" -> EvaluationContext.of(call, scope);
                    case "istream" -> nullary(Builtin.ISTREAM, Scalar.BOOLEAN, call);
                    default -> Lookbacks.of(call, scope);
                };
    }

    private static Expr nullary(Builtin function, Type type, Call call) {
        call.takes(0, 0);
        return Terms.call(function, type);
    }

    private static Expr coalesce(Call call, Scope scope) {
        List<Expr> values = Expressions.peers(call.values(), scope, null);
        Type type = Expressions.common(values, call.values(), "The arguments of 'coalesce'");
        return type == Scalar.NULL
                ? Terms.nothing(type)
                : new Expr.Call(Builtin.COALESCE, Conversions.convertAll(values, type), type);
    }

    private static Expr extreme(Builtin function, Call call, Scope scope) {
        List<Expr> values = Expressions.peers(call.values(), scope, Scalar.DOUBLE);
        Type type = Scalar.INT;
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i).type() == Scalar.BOOLEAN) {
                throw call.wrong(
                        call.value(i),
                        "with several arguments compares numbers; to filter the aggregate, put 'filter:' before this");
            }
            Type own = Expressions.requireNumber(values.get(i), call.value(i)).type();
            type = Conversions.promoted(i == 0 ? own : type, own);
        }
        return new Expr.Call(function, Conversions.convertAll(values, type), type);
    }

    private static Expr sameEvent(Call call, Scope scope) {
        Expr left = Expressions.of(call.value(0), scope);
        Expr right = Expressions.of(call.value(1), scope);
        if (!(left.type() instanceof EventType) || !left.type().equals(right.type())) {
            throw call.wrong(call.owner(), "needs two events of one type, such as the two streams of a self-join");
        }
        return Terms.call(Builtin.EVENT_IDENTITY_EQUALS, Scalar.BOOLEAN, left, right);
    }

    private static Expr instanceOf(Call call, Scope scope) {
        List<Expr> arguments = new ArrayList<>(List.of(Expressions.of(call.value(0), scope)));
        for (int i = 1; i < call.size(); i++) {
            arguments.add(Terms.text(scope.classes()
                    .classOf(TypeNames.written(call.value(i), scope))
                    .getName()));
        }
        return new Expr.Call(Builtin.INSTANCE_OF, List.copyOf(arguments), Scalar.BOOLEAN);
    }

    private static Expr exists(Call call, Scope scope) {
        if (Expressions.bare(call.value(0)) instanceof Subselect subquery) {
            return Subqueries.exists(subquery.getQuery(), scope);
        }
        Expr value = Expressions.of(call.value(0), scope);
        return switch (value instanceof Expr.Convert convert ? convert.value() : value) {
            case Expr.Call lookUp
            when lookUp.function() == Builtin.PROPERTY ->
                new Expr.Call(Builtin.HAS_PROPERTY, lookUp.arguments(), Scalar.BOOLEAN);
            case Expr.Call element when element.function() == Builtin.ELEMENT -> new Expr.Not(Terms.isNull(element));
            case Expr.Field field -> new Expr.Not(Terms.isNull(field.event()));
            case Expr.JavaCall getter when getter.receiver() != null -> new Expr.Not(Terms.isNull(getter.receiver()));
            default -> throw call.wrong(call.value(0), "needs a property or a subquery");
        };
    }
}
