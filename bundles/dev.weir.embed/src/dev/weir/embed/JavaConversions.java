package dev.weir.embed;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings a column's value into a Java type. Numbers only widen, and null is zero or false for a primitive. */
final class JavaConversions {
    private static final List<Class<?>> NARROWEST_FIRST =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class, BigDecimal.class);

    private JavaConversions() {}

    @SuppressWarnings("unchecked") // The class of int is a Class<Integer>, as is that of Integer.
    static <T> Class<T> boxed(Class<T> type) {
        return type.isPrimitive()
                ? (Class<T>) MethodType.methodType(type).wrap().returnType()
                : type;
    }

    static Class<?> rawClass(Type type) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType parameterized -> rawClass(parameterized.getRawType());
            case GenericArrayType array ->
                rawClass(array.getGenericComponentType()).arrayType();
            default -> Object.class;
        };
    }

    /** False if no value of the column's type fits. Values of some types can be judged only one by one. */
    static boolean canHold(Class<?> holder, dev.weir.api.Type columnType) {
        Class<?> type = boxed(holder);
        return switch (columnType) {
            case Scalar scalar ->
                scalar.boxedClass() == Object.class
                        || type.isAssignableFrom(scalar.boxedClass())
                        || widens(scalar.boxedClass(), type)
                        || (type.isEnum() && scalar == Scalar.STRING);
            case ArrayType array -> type.isArray() || type.isAssignableFrom(List.class) || type == Set.class;
            case EventType event -> !type.isArray() && !NARROWEST_FIRST.contains(type) && type != String.class;
            case JavaType java -> true;
        };
    }

    private static boolean widens(Class<?> from, Class<?> to) {
        return NARROWEST_FIRST.contains(from) && NARROWEST_FIRST.indexOf(from) < NARROWEST_FIRST.indexOf(to);
    }

    static @Nullable Object convert(@Nullable Object value, Type target) {
        Class<?> type = rawClass(target);
        if (value == null) {
            return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : null;
        }
        if (value instanceof Row row) {
            return type.isInstance(row.source()) ? row.source() : new RowMapper<>(row.type(), type).map(row);
        }
        if (value.getClass().isArray() && (type.isArray() || Collection.class.isAssignableFrom(type))) {
            return sequence(value, target, type);
        }
        if (boxed(type).isInstance(value)) {
            return value;
        }
        if (value instanceof Collection<?> items && (type.isArray() || Collection.class.isAssignableFrom(type))) {
            return sequence(items.toArray(), target, type);
        }
        return scalar(value, boxed(type));
    }

    private static Object sequence(Object array, Type target, Class<?> type) {
        int length = Array.getLength(array);
        if (type.isArray()) {
            Object copy = Array.newInstance(type.getComponentType(), length);
            for (int i = 0; i < length; i++) {
                Array.set(copy, i, convert(Array.get(array, i), type.getComponentType()));
            }
            return copy;
        }
        Type element = target instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        Collection<@Nullable Object> items = type == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
        for (int i = 0; i < length; i++) {
            items.add(convert(Array.get(array, i), element));
        }
        return items;
    }

    private static Object scalar(Object value, Class<?> type) {
        if (value instanceof Number number && widens(value.getClass(), type)) {
            return widen(number, type);
        }
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(value)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("'" + value + "' is not a " + type.getSimpleName() + ".");
    }

    private static Object widen(Number number, Class<?> type) {
        return switch (type.getSimpleName()) {
            case "Short" -> number.shortValue();
            case "Integer" -> number.intValue();
            case "Long" -> number.longValue();
            case "Float" -> number.floatValue();
            case "Double" -> number.doubleValue();
            default -> new BigDecimal(number.toString());
        };
    }
}
