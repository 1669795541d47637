package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.BetweenTest;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.Disjunction;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.InTest;
import dev.weir.epl.ast.LikeTest;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.Comparison.Operator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Logic, comparisons, {@code in}, {@code between}, {@code like} and {@code regexp}. */
final class Conditions {
    private Conditions() {}

    static Expr or(Disjunction node, Scope scope) {
        return new Expr.Or(operands(node.getOperands(), scope));
    }

    static Expr and(Conjunction node, Scope scope) {
        return Objects.requireNonNull(Terms.and(operands(node.getOperands(), scope)));
    }

    private static List<Expr> operands(List<Expression> nodes, Scope scope) {
        return nodes.stream()
                .map(operand -> Expressions.condition(operand, scope))
                .toList();
    }

    static Expr compare(Comparison node, Scope scope) {
        Operator operator = switch (node.getOperator()) {
            case "=" -> Operator.EQUAL;
            case "<" -> Operator.LESS;
            case "<=" -> Operator.LESS_OR_EQUAL;
            case ">" -> Operator.GREATER;
            case ">=" -> Operator.GREATER_OR_EQUAL;
            case "is" -> node.isNegated() ? Operator.IS_NOT : Operator.IS;
            default -> Operator.NOT_EQUAL;
        };
        if (node.getRight() instanceof Name call
                && isQuantifier(call)
                && !node.getOperator().equals("is")) {
            SelectQuery query = call.getArguments().getQuery();
            List<Expression> items = query != null
                    ? List.of()
                    : Call.of(call, scope).takes(1, Integer.MAX_VALUE).values();
            return quantified(
                    node, operator, call.getName().equalsIgnoreCase("all"), node.getLeft(), query, items, scope);
        }
        List<Expr> sides = Expressions.peers(List.of(node.getLeft(), node.getRight()), scope, null);
        return compare(node, operator, sides.get(0), sides.get(1));
    }

    static boolean isQuantifier(Name call) {
        return call.getArguments() != null
                && Set.of("any", "some", "all").contains(call.getName().toLowerCase(Locale.ROOT));
    }

    static Expr compare(EObject node, Operator operator, Expr left, Expr right) {
        Type type = comparable(node, operator, left.type(), right.type());
        return new Expr.Comparison(operator, Conversions.convert(left, type), Conversions.convert(right, type));
    }

    private static Type comparable(EObject node, Operator operator, Type a, Type b) {
        boolean ordering = !EnumSet.of(Operator.EQUAL, Operator.NOT_EQUAL, Operator.IS, Operator.IS_NOT)
                .contains(operator);
        Type type = !ordering && (a == Scalar.OBJECT || b == Scalar.OBJECT) ? Scalar.OBJECT : Conversions.common(a, b);
        if (type == null) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "Cannot compare " + Expressions.describe(a) + " with " + Expressions.describe(b)
                            + ". Change one side, or convert it with cast(…).");
        }
        if (ordering
                && (a == Scalar.NULL || b == Scalar.NULL || !Conversions.isNumber(type) && type != Scalar.STRING)) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "Only numbers and strings have an order, and this compares " + Expressions.describe(a) + " with "
                            + Expressions.describe(b) + ". Use '=' or 'is', or a method such as compareTo.");
        }
        return type == Scalar.NULL ? Scalar.OBJECT : type;
    }

    static Expr in(InTest node, Scope scope) {
        if (node.getHigh() != null) {
            return range(
                    node,
                    List.of(node.getValue(), node.getItems().getFirst(), node.getHigh()),
                    node.getOpen().equals("["),
                    node.getClose().equals("]"),
                    node.isNegated(),
                    scope);
        }
        Operator operator = node.isNegated() ? Operator.NOT_EQUAL : Operator.EQUAL;
        return quantified(node, operator, node.isNegated(), node.getValue(), node.getQuery(), node.getItems(), scope);
    }

    private static Expr quantified(
            EObject node,
            Operator operator,
            boolean all,
            Expression left,
            @Nullable SelectQuery query,
            List<Expression> items,
            Scope scope) {
        List<Expression> nodes = new ArrayList<>(items);
        nodes.addFirst(left);
        List<Expr> candidates = new ArrayList<>(Expressions.peers(nodes, scope, null));
        Expr value = candidates.removeFirst();
        if (query != null) {
            candidates.add(Subqueries.candidates(query, scope));
        }
        Type type = value.type();
        for (int i = 0; i < candidates.size(); i++) {
            Type item = itemType(candidates.get(i).type(), scope);
            if (item != Scalar.NULL && item != Scalar.OBJECT) {
                type = comparable(query != null ? node : items.get(i), operator, type, item);
            }
        }
        Type common = type == Scalar.NULL ? Scalar.OBJECT : type;
        List<Expr> converted = new ArrayList<>();
        for (Expr candidate : candidates) {
            if (candidate instanceof Expr.Constant constant
                    && constant.value() instanceof List<?> list
                    && !list.isEmpty()) {
                Type item = ((ArrayType) constant.type()).element();
                list.forEach(each -> converted.add(Conversions.convert(new Expr.Constant(item, each), common)));
            } else {
                converted.add(
                        isCollection(candidate.type(), scope) ? candidate : Conversions.convert(candidate, common));
            }
        }
        return new Expr.Quantified(operator, all, Conversions.convert(value, common), List.copyOf(converted));
    }

    private static Type itemType(Type candidate, Scope scope) {
        return candidate instanceof ArrayType array
                ? array.element()
                : isCollection(candidate, scope) ? Scalar.OBJECT : candidate;
    }

    private static boolean isCollection(Type type, Scope scope) {
        Class<?> java = scope.classes().classOf(type);
        return !(type instanceof EventType)
                && (Collection.class.isAssignableFrom(java) || Map.class.isAssignableFrom(java));
    }

    static Expr between(BetweenTest node, Scope scope) {
        return range(
                node, List.of(node.getValue(), node.getLow(), node.getHigh()), true, true, node.isNegated(), scope);
    }

    private static Expr range(
            EObject node,
            List<Expression> nodes,
            boolean lowIncluded,
            boolean highIncluded,
            boolean negated,
            Scope scope) {
        List<Expr> values = Expressions.peers(nodes, scope, Scalar.DOUBLE);
        Type type = Expressions.common(values, nodes, "A value and its bounds");
        comparable(node, Operator.LESS, type, type);
        List<Expr> converted = Conversions.convertAll(values, type);
        return new Expr.Range(converted.get(0), converted.get(1), converted.get(2), lowIncluded, highIncluded, negated);
    }

    static Expr like(LikeTest node, Scope scope) {
        Expr value = Expressions.of(node.getValue(), scope, Scalar.STRING);
        if (value.type() != Scalar.STRING && !Conversions.isNumber(value.type())) {
            throw Expressions.mismatch(node.getValue(), "a string", value.type());
        }
        List<Expr> arguments = new ArrayList<>(List.of(
                Conversions.convert(value, Scalar.STRING), Expressions.as(Scalar.STRING, node.getPattern(), scope)));
        if (node.getEscape() != null) {
            if (Expressions.constantText(node.getEscape(), scope).length() != 1) {
                throw Rejection.of(
                        node.getEscape(), EplCode.INVALID_LITERAL, "The escape must be one character, such as '!'.");
            }
            arguments.add(Expressions.of(node.getEscape(), scope, Scalar.STRING));
        }
        boolean regexp = node.getOperator().equals("regexp");
        if (regexp) {
            checkRegex(arguments.get(1), node.getPattern());
        }
        Expr test = new Expr.Call(regexp ? Builtin.REGEXP : Builtin.LIKE, List.copyOf(arguments), Scalar.BOOLEAN);
        return node.isNegated() ? new Expr.Not(test) : test;
    }

    static void checkRegex(Expr pattern, EObject node) {
        try {
            Pattern.compile(Objects.requireNonNullElse(Terms.string(pattern), ""));
        } catch (PatternSyntaxException e) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_LITERAL,
                    "This is not a regular expression: " + e.getDescription()
                            + ". To match a special character, put \\\\ before it.");
        }
    }
}
