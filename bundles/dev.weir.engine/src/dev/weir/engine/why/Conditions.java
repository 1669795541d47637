package dev.weir.engine.why;

import dev.weir.engine.rows.Sequences;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Expr;
import dev.weir.plan.ExprText;
import dev.weir.plan.Exprs;
import dev.weir.plan.Nodes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts into words why a condition does not hold for what is in the frame, by evaluating its parts. */
public final class Conditions {
    private static final int MAX_ALTERNATIVES = 4;

    private final Scope scope;
    private final ExprText text;

    Conditions(Scope scope, ExprText text) {
        this.scope = scope;
        this.text = text;
    }

    /** Writes a condition on one slot with the present values in place of all else, as in {@code id = 7}. */
    public static String withValues(Expr condition, int slot, Scope scope) {
        return new ExprText(List.of(), false)
                .replacing(part ->
                        part instanceof Expr.Constant || Exprs.slots(part).get(slot)
                                ? null
                                : show(valueOf(part, scope)))
                .of(condition);
    }

    boolean holds(@Nullable Expr condition) {
        return condition == null || Boolean.TRUE.equals(valueOf(condition, scope));
    }

    String whyNot(Expr condition) {
        return switch (condition) {
            case Expr.And and ->
                whyNot(and.operands().stream()
                        .filter(operand -> !holds(operand))
                        .findFirst()
                        .orElse(and.operands().getLast()));
            case Expr.Or or -> alternatives(or.operands());
            case Expr.Comparison test
            when test.left() instanceof Expr.Constant && !(test.right() instanceof Expr.Constant) ->
                whyNot(new Expr.Comparison(Exprs.mirror(test.operator()), test.right(), test.left()));
            case Expr.Comparison test ->
                needs(test.left(), test)
                        + (test.right() instanceof Expr.Constant
                                ? ""
                                : " (" + show(valueOf(test.right(), scope)) + ")");
            case Expr.Range range -> needs(range.value(), range);
            case Expr.Quantified any -> needs(any.value(), any);
            default -> text.of(condition) + " is " + show(valueOf(condition, scope)) + inputs(condition);
        };
    }

    /** Alternatives on one value share it: "x = 1, needs > 2 or < -2". */
    private String alternatives(List<Expr> operands) {
        StringBuilder all = new StringBuilder();
        String subject = "";
        for (Expr operand : operands.subList(0, Math.min(operands.size(), MAX_ALTERNATIVES))) {
            String reason = whyNot(operand);
            if (!subject.isEmpty() && reason.startsWith(subject)) {
                all.append(" or ").append(reason.substring(subject.length()));
            } else {
                all.append(all.isEmpty() ? "" : "; or ").append(reason);
                subject = reason.contains(", needs ")
                        ? reason.substring(0, reason.indexOf(", needs ") + ", needs ".length())
                        : "";
            }
        }
        return all
                + (operands.size() > MAX_ALTERNATIVES ? "; or " + (operands.size() - MAX_ALTERNATIVES) + " more" : "");
    }

    /** The condition's text starts with its subject's. */
    private String needs(Expr subject, Expr condition) {
        String name = text.of(subject);
        String wanted = text.of(condition).substring(name.length()).strip();
        return name + " = " + show(valueOf(subject, scope)) + ", needs "
                + (wanted.startsWith("= ") && condition instanceof Expr.Comparison ? wanted.substring(2) : wanted);
    }

    private String inputs(Expr condition) {
        List<Expr> read = new ArrayList<>();
        Nodes.walk(condition, node -> {
            boolean input =
                    node instanceof Expr.Field || node instanceof Expr.Variable || node instanceof Expr.Aggregate;
            if (input && node != condition && !read.contains(node)) {
                read.add((Expr) node);
            }
            return !input
                    && !(node instanceof Expr.Each || node instanceof Expr.Reduce || node instanceof Expr.Previous);
        });
        return read.isEmpty()
                ? ""
                : read.stream()
                        .map(input -> text.of(input) + " = " + show(valueOf(input, scope)))
                        .collect(Collectors.joining(", ", ", with ", ""));
    }

    /** Evaluating a part by itself may fail where the whole would not have reached it. */
    private static @Nullable Object valueOf(Expr expr, Scope scope) {
        try {
            return scope.compiler().interim(expr).get(scope.frame());
        } catch (RuntimeException e) {
            return new StringBuilder("an error");
        }
    }

    private static String show(@Nullable Object value) {
        if (value instanceof Double number
                && Double.isFinite(number)
                && number.toString().length() > 9) {
            return String.valueOf(new BigDecimal(number)
                    .round(new MathContext(Math.max(6, (int) Math.log10(Math.abs(number)) + 3)))
                    .doubleValue());
        }
        if (value != null && Sequences.isSequence(value)) {
            return Sequences.view(value).toString();
        }
        return value instanceof String string ? "'" + string + "'" : String.valueOf(value);
    }
}
