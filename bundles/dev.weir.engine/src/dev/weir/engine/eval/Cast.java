package dev.weir.engine.eval;

import dev.weir.api.ArrayType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.RuleException;
import dev.weir.engine.rows.Fitting;
import dev.weir.engine.rows.JavaValues;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.rows.Sequences;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A conversion that is not between two primitives. */
public final class Cast {
    private final Type target;
    private final boolean parsesText;
    private final RowFactories factories;

    /** @param parsesText false for a value of type {@code object}, whose text is not a number in disguise */
    public Cast(Type target, boolean parsesText, RowFactories factories) {
        this.parsesText = parsesText;
        this.target = target;
        this.factories = factories;
    }

    /** Null for a value of the wrong class. Text that is not a value of the target type is an error. */
    public @Nullable Object apply(Object value) {
        return cast(value, target);
    }

    private @Nullable Object cast(Object value, Type type) {
        if (type == Scalar.STRING) {
            return value instanceof Row row ? String.valueOf(JavaValues.toJava(row, Object.class)) : value.toString();
        }
        if (type instanceof Scalar scalar && scalar.isNumber() && value instanceof Number number) {
            boolean big = scalar == Scalar.DECIMAL || scalar == Scalar.BIG_INTEGER;
            return big && !Numbers.isFinite(number) ? null : Numbers.convert(number, scalar);
        }
        if (parsesText && type instanceof Scalar scalar && value instanceof String text) {
            return parse(text, scalar);
        }
        if (type instanceof ArrayType array && Sequences.isSequence(value)) {
            return Sequences.view(value).stream()
                    .map(item -> item == null ? null : cast(item, array.element()))
                    .toArray();
        }
        return Fitting.fit(value, type, factories);
    }

    private static @Nullable Object parse(String text, Scalar type) {
        String trimmed = text.trim();
        try {
            return switch (type) {
                case BOOLEAN -> parseBoolean(trimmed);
                case BYTE -> Byte.decode(trimmed);
                case SHORT -> Short.valueOf(trimmed);
                case INT -> Integer.valueOf(trimmed);
                case LONG ->
                    Long.valueOf(
                            trimmed.endsWith("L") || trimmed.endsWith("l")
                                    ? trimmed.substring(0, trimmed.length() - 1)
                                    : trimmed);
                case FLOAT -> Float.valueOf(trimmed);
                case DOUBLE -> Double.valueOf(trimmed);
                case DECIMAL -> new BigDecimal(trimmed);
                case BIG_INTEGER -> new BigInteger(trimmed);
                case CHAR -> text.isEmpty() ? null : Character.valueOf(text.charAt(0));
                case STRING, OBJECT, NULL -> text;
            };
        } catch (NumberFormatException e) {
            throw new RuleException(
                    "The text '" + text + "' cannot be cast to " + type + ". Test it first, with regexp or case.", e);
        }
    }

    private static Boolean parseBoolean(String text) {
        if (!"true".equalsIgnoreCase(text) && !"false".equalsIgnoreCase(text)) {
            throw new NumberFormatException(text);
        }
        return Boolean.valueOf(text);
    }
}
