package dev.weir.engine.rows;

import dev.weir.api.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Conversions between boxed numbers. */
public final class Numbers {
    private Numbers() {}

    /** Converts as a Java cast does. The number must be finite for a big type. */
    public static Number convert(Number number, Scalar type) {
        return switch (type) {
            case BYTE -> Byte.valueOf(number.byteValue());
            case SHORT -> Short.valueOf(number.shortValue());
            case INT -> Integer.valueOf(number.intValue());
            case LONG -> Long.valueOf(number.longValue());
            case FLOAT -> Float.valueOf(number.floatValue());
            case DOUBLE -> Double.valueOf(number.doubleValue());
            case DECIMAL -> decimal(number);
            case BIG_INTEGER -> decimal(number).toBigInteger();
            default -> number;
        };
    }

    public static BigDecimal decimal(Number number) {
        return switch (number) {
            case BigDecimal decimal -> decimal;
            case BigInteger integer -> new BigDecimal(integer);
            default ->
                isWhole(number) || number.doubleValue() == (int) number.doubleValue()
                        ? BigDecimal.valueOf(number.longValue())
                        : BigDecimal.valueOf(number.doubleValue());
        };
    }

    /** A {@code long} that sorts as {@link Double#compare} sorts the value. */
    public static long sortable(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits ^ bits >> 63 >>> 1;
    }

    public static double fromSortable(long sortable) {
        return Double.longBitsToDouble(sortable ^ sortable >> 63 >>> 1);
    }

    /** A {@code long} with the order of this number, whose type is a primitive one. */
    public static long sortable(Number number, Scalar type) {
        return type.isFloating() ? sortable(number.doubleValue()) : number.longValue();
    }

    public static Number fromSortable(long sortable, Scalar type) {
        return type.isFloating() ? convert(fromSortable(sortable), type) : convert(sortable, type);
    }

    public static boolean isWhole(Number number) {
        return number instanceof Integer || number instanceof Long || number instanceof Short || number instanceof Byte;
    }

    public static boolean isFinite(Number number) {
        return !(number instanceof Double || number instanceof Float) || Double.isFinite(number.doubleValue());
    }
}
