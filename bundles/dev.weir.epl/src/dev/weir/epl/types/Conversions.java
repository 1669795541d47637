package dev.weir.epl.types;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.plan.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which types mix, and the explicit conversions that the plan needs when they do. */
public final class Conversions {
    private static final List<Scalar> WIDENING =
            List.of(Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG, Scalar.FLOAT, Scalar.DOUBLE);

    private Conversions() {}

    public static boolean isNumber(Type type) {
        return type instanceof Scalar scalar && scalar.isNumber();
    }

    public static boolean isWhole(Type type) {
        return type instanceof Scalar scalar && scalar.isWhole();
    }

    public static boolean isFloating(Type type) {
        return type instanceof Scalar scalar && scalar.isFloating();
    }

    /** The type of arithmetic on two numbers. Unlike in Java, a float with a whole number gives a double. */
    public static Scalar promoted(Type a, Type b) {
        boolean floating = isFloating(a) || isFloating(b);
        if (a == Scalar.DECIMAL || b == Scalar.DECIMAL) {
            return Scalar.DECIMAL;
        }
        if (a == Scalar.BIG_INTEGER || b == Scalar.BIG_INTEGER) {
            return floating ? Scalar.DECIMAL : Scalar.BIG_INTEGER;
        }
        if (floating) {
            return a == Scalar.FLOAT && b == Scalar.FLOAT ? Scalar.FLOAT : Scalar.DOUBLE;
        }
        return a == Scalar.LONG || b == Scalar.LONG ? Scalar.LONG : Scalar.INT;
    }

    /** The type that holds the values of both, as for the branches of a {@code case}; null if there is none. */
    public static @Nullable Type common(Type a, Type b) {
        if (a.equals(b) || b == Scalar.NULL) {
            return a;
        }
        if (a == Scalar.NULL) {
            return b;
        }
        if (isNumber(a) && isNumber(b)) {
            return promoted(a, b);
        }
        if (a instanceof EventType && b instanceof EventType) {
            return widens(b, a) ? a : widens(a, b) ? b : null;
        }
        return a instanceof JavaType && b instanceof JavaType ? Scalar.OBJECT : null;
    }

    /** Whether a value can be stored in a place of another type without a {@code cast}. */
    public static boolean widens(Type from, Type to) {
        if (from.equals(to) || from == Scalar.NULL || to == Scalar.OBJECT) {
            return true;
        }
        return switch (to) {
            case Scalar scalar when scalar == Scalar.DECIMAL -> isNumber(from);
            case Scalar scalar when scalar == Scalar.BIG_INTEGER -> isWhole(from);
            case Scalar scalar -> WIDENING.contains(from) && WIDENING.indexOf(from) < WIDENING.indexOf(scalar);
            case ArrayType array -> from instanceof ArrayType source && widens(source.element(), array.element());
            case EventType event ->
                from.equals(JavaType.MAP)
                        || from instanceof JavaType java && java.className().equals(event.javaClass())
                        || from instanceof EventType source && fitsByName(source, event);
            case JavaType java ->
                from instanceof EventType source
                        && (java.equals(JavaType.MAP) || java.className().equals(source.javaClass()));
        };
    }

    /** One has all the properties of the other. */
    private static boolean fitsByName(EventType from, EventType to) {
        int shared = 0;
        for (Property property : from.properties()) {
            int column = to.indexOf(property.name());
            if (column >= 0 && !widens(property.type(), to.property(column).type())) {
                return false;
            }
            shared += column >= 0 ? 1 : 0;
        }
        return shared == from.size() || shared == to.size();
    }

    /** Converts a constant at once, so that the engine can index it. */
    public static Expr convert(Expr value, Type type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (value instanceof Expr.Constant constant) {
            if (constant.value() == null) {
                return new Expr.Constant(type, null);
            }
            if (constant.value() instanceof Number number && isNumber(type) && Double.isFinite(number.doubleValue())) {
                return new Expr.Constant(type, number(number, (Scalar) type));
            }
            if (constant.value() instanceof List<?> items
                    && value.type() instanceof ArrayType from
                    && type instanceof ArrayType to
                    && isNumber(from.element())
                    && isNumber(to.element())) {
                return new Expr.Constant(
                        type,
                        items.stream()
                                .map(item -> item == null ? null : number((Number) item, (Scalar) to.element()))
                                .toList());
            }
        }
        return new Expr.Convert(value, type);
    }

    public static List<Expr> convertAll(List<Expr> values, Type type) {
        return values.stream().map(value -> convert(value, type)).toList();
    }

    private static Number number(Number value, Scalar type) {
        return switch (type) {
            case BYTE -> Byte.valueOf(value.byteValue());
            case SHORT -> Short.valueOf(value.shortValue());
            case INT -> Integer.valueOf(value.intValue());
            case LONG -> Long.valueOf(value.longValue());
            case FLOAT -> Float.valueOf(value.floatValue());
            case BIG_INTEGER -> new BigDecimal(value.toString()).toBigInteger();
            case DECIMAL -> new BigDecimal(value.toString());
            default -> Double.valueOf(value.doubleValue());
        };
    }

    /** The constant that a text spells in a scalar type; null if it spells none. */
    public static Expr.@Nullable Constant parse(String text, Scalar type) {
        String trimmed = text.trim();
        try {
            Object value = switch (type) {
                case BOOLEAN ->
                    trimmed.equalsIgnoreCase("true")
                            ? Boolean.TRUE
                            : trimmed.equalsIgnoreCase("false") ? Boolean.FALSE : null;
                case BYTE -> Byte.valueOf(trimmed);
                case SHORT -> Short.valueOf(trimmed);
                case INT -> Integer.valueOf(trimmed);
                case LONG -> Long.valueOf(trimmed.replaceFirst("[lL]$", ""));
                case FLOAT -> Float.valueOf(trimmed);
                case DOUBLE -> Double.valueOf(trimmed);
                case BIG_INTEGER -> new BigInteger(trimmed);
                case DECIMAL -> new BigDecimal(trimmed);
                case CHAR -> text.isEmpty() ? null : Character.valueOf(text.charAt(0));
                case STRING, OBJECT, NULL -> text;
            };
            return value == null ? null : new Expr.Constant(value instanceof String ? Scalar.STRING : type, value);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }
}
