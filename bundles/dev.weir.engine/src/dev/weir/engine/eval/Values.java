package dev.weir.engine.eval;

import dev.weir.engine.RuleException;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.Numbers;
import dev.weir.plan.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Comparisons and arithmetic on values that are not primitives. Generated code calls these. */
public final class Values {
    private Values() {}

    public static boolean equal(Object left, Object right) {
        if (left instanceof String) {
            return left.equals(right);
        }
        if (left instanceof Number a && right instanceof Number b) {
            return compareNumbers(a, b) == 0;
        }
        return Key.of(left).equals(Key.of(right));
    }

    @SuppressWarnings("unchecked") // The analyzer allows only comparable types, and "object" is checked below.
    public static int compare(Object left, Object right) {
        if (left.getClass() != right.getClass() && left instanceof Number a && right instanceof Number b) {
            return compareNumbers(a, b);
        }
        if (left instanceof Comparable
                && (left.getClass().isInstance(right) || right.getClass().isInstance(left) || left instanceof Enum)) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        throw new RuleException("'" + left + "' and '" + right + "' have no order. Cast them to the same type.");
    }

    /** 1 if {@code unbroken} is 1 and the two signs are equal and not zero; otherwise 0. It does not branch. */
    public static int keepsDirection(int unbroken, int sign, int direction) {
        return unbroken & (sign * direction + 1) >> 1;
    }

    /** 1, -1, or 0 for zero and NaN. Unlike {@code Math.signum}, it does not branch on the sign. */
    public static int sign(double value) {
        return value == 0 || Double.isNaN(value) ? 0 : (int) (Double.doubleToRawLongBits(value) >> 63) | 1;
    }

    /** Null comes first. */
    public static int compareNullable(@Nullable Object left, @Nullable Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        return compare(left, right);
    }

    private static int compareNumbers(Number a, Number b) {
        if (Numbers.isWhole(a) && Numbers.isWhole(b)) {
            return Long.compare(a.longValue(), b.longValue());
        }
        if (a instanceof Double || a instanceof Float || b instanceof Double || b instanceof Float) {
            return Double.compare(a.doubleValue(), b.doubleValue());
        }
        return Numbers.decimal(a).compareTo(Numbers.decimal(b));
    }

    public static boolean holds(Expr.Comparison.Operator operator, Object left, Object right) {
        boolean ordering = operator != Expr.Comparison.Operator.EQUAL && operator != Expr.Comparison.Operator.NOT_EQUAL;
        if (ordering && (isNaN(left) || isNaN(right))) {
            return false;
        }
        return switch (operator) {
            case EQUAL, IS -> equal(left, right);
            case NOT_EQUAL, IS_NOT -> !equal(left, right);
            case LESS -> compare(left, right) < 0;
            case LESS_OR_EQUAL -> compare(left, right) <= 0;
            case GREATER -> compare(left, right) > 0;
            case GREATER_OR_EQUAL -> compare(left, right) >= 0;
        };
    }

    /** On two decimals or two big integers. Null for a division by zero. */
    public static @Nullable Object calculate(Object left, Object right, Expr.Arithmetic.Operator operator) {
        BigDecimal a = Numbers.decimal((Number) left);
        BigDecimal b = Numbers.decimal((Number) right);
        boolean whole = left instanceof BigInteger;
        BigDecimal result = switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> b.signum() == 0 ? null : whole ? a.divideToIntegralValue(b) : divide(a, b);
            case REMAINDER -> b.signum() == 0 ? null : a.remainder(b);
        };
        return result != null && whole ? result.toBigInteger() : result;
    }

    /** Exact where the quotient has an end, and otherwise to 34 digits. */
    public static BigDecimal divide(BigDecimal a, BigDecimal b) {
        int digits = Math.max(MathContext.DECIMAL128.getPrecision(), a.precision() + b.precision());
        return a.divide(b, new MathContext(digits, RoundingMode.HALF_EVEN));
    }

    private static boolean isNaN(Object value) {
        return value instanceof Number number && Double.isNaN(number.doubleValue());
    }
}
