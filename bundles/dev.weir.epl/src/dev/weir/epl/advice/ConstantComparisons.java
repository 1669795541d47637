package dev.weir.epl.advice;

import dev.weir.api.Scalar;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.NullLiteral;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.format.TextEdit;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Comparisons whose outcome no event can change. Parameters and variables count as unknown, whatever their values. */
final class ConstantComparisons {
    private static final Map<String, String> MIRRORED = Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=");

    /** {@code value operator literal}. */
    private record Bound(Comparison syntax, Expr value, String operator, Object literal) {
        boolean admits(Object candidate) {
            return holds(operator, compare(candidate, literal));
        }
    }

    private ConstantComparisons() {}

    static void inspect(Subject subject) {
        subject.all(Comparison.class)
                .filter(each -> !each.getOperator().equalsIgnoreCase("is"))
                .forEach(each -> inspect(subject, each));
        subject.all(Conjunction.class).forEach(all -> contradictions(subject, all.getOperands()));
        subject.all(EventFilter.class)
                .forEach(filter -> contradictions(subject, OpenEndedKeys.of(filter.getArguments())));
    }

    private static void inspect(Subject subject, Comparison comparison) {
        String operator = comparison.getOperator();
        if (comparison.getLeft() instanceof NullLiteral || comparison.getRight() instanceof NullLiteral) {
            withNull(subject, comparison);
            return;
        }
        Object left = literal(subject, comparison.getLeft());
        Object right = literal(subject, comparison.getRight());
        Expr value = subject.meaning(comparison.getLeft()).orElse(null);
        if (left != null && right != null && left.getClass() == right.getClass()) {
            always(subject, comparison, holds(operator, compare(left, right)), "both sides are literals");
        } else if (value != null
                && subject.meaning(comparison.getRight()).filter(value::equals).isPresent()) {
            boolean testsForNaN = value.type() instanceof Scalar type && type.isFloating() && operator.matches("!=|<>");
            if (!testsForNaN
                    && !Plans.slots(value).isEmpty()
                    && Plans.all(value).noneMatch(Expr.JavaCall.class::isInstance)) {
                always(subject, comparison, holds(operator, 0), "it compares a value with itself");
            }
        } else {
            bound(subject, comparison)
                    .filter(bound -> isCount(comparison)
                            && bound.literal instanceof Double limit
                            && (limit < 0 || limit == 0 && bound.operator.matches("<|>=")))
                    .ifPresent(bound -> always(subject, comparison, bound.admits(0.0), "a count is never negative"));
        }
    }

    private static void withNull(Subject subject, Comparison comparison) {
        String test = comparison.getOperator().equals("=") ? "is null" : "is not null";
        Expression other = comparison.getLeft() instanceof NullLiteral ? comparison.getRight() : comparison.getLeft();
        TextEdit edit = new TextEdit(Nodes.range(comparison), subject.text(other) + " " + test);
        subject.report(
                AdviceCode.CONSTANT_COMPARISON,
                Nodes.range(comparison),
                "A comparison with null is always null, which never passes. Use '%s'.".formatted(test),
                Optional.of(new Advice.Fix("Change to '" + test + "'", List.of(edit)))
                        .filter(fix -> !MIRRORED.containsKey(comparison.getOperator())));
    }

    private static void always(Subject subject, Comparison comparison, boolean outcome, String reason) {
        subject.report(
                AdviceCode.CONSTANT_COMPARISON,
                comparison,
                "%s is always %s: %s. Correct it or remove it.".formatted(subject.quote(comparison), outcome, reason));
    }

    private static void contradictions(Subject subject, List<Expression> conditions) {
        Map<Expr, List<Bound>> earlier = new HashMap<>();
        for (Expression condition : conditions) {
            Bound bound = condition instanceof Comparison comparison
                    ? bound(subject, comparison).orElse(null)
                    : null;
            if (bound != null) {
                List<Bound> others = earlier.computeIfAbsent(bound.value, value -> new ArrayList<>());
                others.stream()
                        .filter(other -> exclude(other, bound))
                        .findFirst()
                        .ifPresent(other ->
                                always(subject, bound.syntax, false, "it contradicts " + subject.quote(other.syntax)));
                others.add(bound);
            }
        }
    }

    private static boolean exclude(Bound a, Bound b) {
        if (a.literal.getClass() != b.literal.getClass()) {
            return false;
        } else if (a.operator.equals("=") || b.operator.equals("=")) {
            return a.operator.equals("=") ? !b.admits(a.literal) : !a.admits(b.literal);
        }
        boolean opposed = MIRRORED.containsKey(a.operator)
                && MIRRORED.containsKey(b.operator)
                && a.operator.charAt(0) != b.operator.charAt(0);
        return opposed && !(a.admits(b.literal) && b.admits(a.literal));
    }

    private static Optional<Bound> bound(Subject subject, Comparison comparison) {
        Object right = literal(subject, comparison.getRight());
        Object literal = right != null ? right : literal(subject, comparison.getLeft());
        String operator = comparison.getOperator();
        if (literal == null || operator.equalsIgnoreCase("is")) {
            return Optional.empty();
        }
        return subject.meaning(right != null ? comparison.getLeft() : comparison.getRight())
                .filter(value -> Plans.all(value).noneMatch(Expr.JavaCall.class::isInstance))
                .map(value -> new Bound(
                        comparison,
                        value,
                        right != null ? operator : MIRRORED.getOrDefault(operator, operator),
                        literal));
    }

    private static boolean isCount(Comparison comparison) {
        return Stream.of(comparison.getLeft(), comparison.getRight())
                .anyMatch(side -> side instanceof Name call
                        && call.getArguments() != null
                        && call.getName().equalsIgnoreCase("count"));
    }

    /** A string, or a number that a {@code Double} holds exactly enough to compare. */
    private static @Nullable Object literal(Subject subject, Expression expression) {
        Expression unsigned = expression instanceof Signed signed ? signed.getOperand() : expression;
        if ((unsigned instanceof NumberLiteral || unsigned instanceof StringLiteral)
                && subject.meaning(expression).orElse(null) instanceof Expr.Constant constant) {
            return constant.value() instanceof Number number
                    ? Math.abs(number.doubleValue()) < 0x1p53 ? Double.valueOf(number.doubleValue() + 0.0) : null
                    : constant.value() instanceof String text ? text : null;
        }
        return null;
    }

    private static int compare(Object a, Object b) {
        return a instanceof Double number ? number.compareTo((Double) b) : ((String) a).compareTo((String) b);
    }

    private static boolean holds(String operator, int comparison) {
        return switch (operator) {
            case "=" -> comparison == 0;
            case "<" -> comparison < 0;
            case "<=" -> comparison <= 0;
            case ">" -> comparison > 0;
            case ">=" -> comparison >= 0;
            default -> comparison != 0;
        };
    }
}
