package dev.weir.engine.rows;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings a value from outside into the engine's form for a type, without changing what it means. */
public final class Fitting {
    private Fitting() {}

    /** The value in the type's form, or null if it does not fit. */
    public static @Nullable Object fit(Object value, Type type, RowFactories factories) {
        return switch (type) {
            case Scalar scalar -> fitScalar(value, scalar);
            case EventType event -> fitEvent(value, event, factories);
            case ArrayType array -> Sequences.isSequence(value) ? fitItems(value, array.element(), factories) : null;
            case JavaType java -> fitJava(value, factories.load(java.className()));
        };
    }

    private static @Nullable Object fitScalar(Object value, Scalar type) {
        if (type.boxedClass().isInstance(value)) {
            return value instanceof Row row ? row.retain() : value;
        }
        if (value instanceof Number number && type.isNumber()) {
            return fitNumber(number, type);
        }
        if (type == Scalar.CHAR && value instanceof String text && text.length() == 1) {
            return text.charAt(0);
        }
        boolean textual = value instanceof CharSequence || value instanceof Character || value instanceof Enum;
        return type == Scalar.STRING && textual ? value.toString() : null;
    }

    private static @Nullable Number fitNumber(Number number, Scalar type) {
        if (type.isFloating()) {
            return Numbers.convert(number, type);
        }
        if (!Numbers.isFinite(number)) {
            return null;
        }
        Number converted = Numbers.convert(number, type);
        boolean exact = Numbers.isWhole(number) && type.isWhole()
                ? converted.longValue() == number.longValue()
                : Numbers.decimal(converted).compareTo(Numbers.decimal(number)) == 0;
        return exact ? converted : null;
    }

    private static @Nullable Object fitEvent(Object value, EventType type, RowFactories factories) {
        if (value instanceof BaseRow row && row.type().equals(type)) {
            return row.retain();
        }
        boolean plain = value instanceof String || value instanceof Number || value instanceof Boolean;
        return plain || Sequences.isSequence(value) ? null : factories.of(type).from(value);
    }

    private static @Nullable Object fitItems(Object sequence, Type element, RowFactories factories) {
        @Nullable Object[] items = Sequences.view(sequence).toArray(new Object[0]);
        for (int i = 0; i < items.length; i++) {
            Object item = items[i];
            if (item != null) {
                items[i] = fit(item, element, factories);
                if (items[i] == null) {
                    return null;
                }
            }
        }
        return items;
    }

    private static @Nullable Object fitJava(Object value, Class<?> type) {
        if (type.isInstance(value)) {
            return value;
        }
        if (value instanceof Row row) {
            return type.isInstance(row.source()) ? row.source() : type == Map.class ? row.toMap() : null;
        }
        if (type.isEnum() && value instanceof String name) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(name))
                    .findFirst()
                    .orElse(null);
        }
        return Sequences.isSequence(value) && type.isAssignableFrom(List.class) ? Sequences.view(value) : null;
    }
}
