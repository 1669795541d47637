package dev.weir.plan.partition;

import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A property of the event in one slot. */
record Term(int slot, KeyPath path) {
    /** The two sides of an {@code =}. */
    record Equality(Expr left, Expr right) {}

    /** What an expression reads, if it does nothing else and its value can be a key. */
    static @Nullable Term of(Expr expr) {
        return of(expr, List.of());
    }

    /** The same for a property of the expression's value. */
    static @Nullable Term of(Expr expr, List<String> further) {
        List<String> names = new ArrayList<>(further);
        Expr at = unwidened(expr);
        if (further.isEmpty() && !isHashable(at.type())) {
            return null;
        }
        for (; at instanceof Expr.Field field; at = field.event()) {
            names.addFirst(field.property().name());
        }
        return at instanceof Expr.Slot slot && !names.isEmpty() ? new Term(slot.slot(), new KeyPath(names)) : null;
    }

    /** The equalities that a condition requires, each of them both ways round. */
    static List<Equality> equalities(@Nullable Expr condition) {
        List<Equality> found = new ArrayList<>();
        for (Expr conjunct : Exprs.conjuncts(condition)) {
            if (conjunct instanceof Expr.Comparison test && test.operator() == Expr.Comparison.Operator.EQUAL) {
                found.add(new Equality(test.left(), test.right()));
                found.add(new Equality(test.right(), test.left()));
            }
        }
        return found;
    }

    /** Keys hash a number by its value as a {@code double}, which these conversions leave as it is. */
    static Expr unwidened(Expr expr) {
        if (expr instanceof Expr.Convert convert
                && convert.value().type() instanceof Scalar from
                && convert.type() instanceof Scalar to
                && (from.isWhole() && (to == Scalar.LONG || to == Scalar.BIG_INTEGER || to == Scalar.DECIMAL)
                        || from.isWhole() && from != Scalar.LONG && to == Scalar.INT
                        || from.isNumber() && to == Scalar.DOUBLE)) {
            return unwidened(convert.value());
        }
        return expr;
    }

    private static boolean isHashable(Type type) {
        return type instanceof Scalar scalar && scalar != Scalar.OBJECT && scalar != Scalar.NULL
                || type instanceof JavaType && !JavaType.MAP.equals(type);
    }
}
