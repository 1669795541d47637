package dev.weir.network;

import dev.weir.api.Property;
import dev.weir.api.Row;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns rows into what a POJO's method takes. Only a row, or the event's own object, costs no allocation. */
public final class EventArguments {
    private EventArguments() {}

    public static Function<Row, Object> to(Class<?> parameter) {
        if (parameter == Row.class) {
            return row -> row;
        }
        if (parameter == Map.class) {
            return Row::toMap;
        }
        Function<Row, Object> builder = parameter.isRecord() ? recordBuilder(parameter) : row -> bean(parameter, row);
        return row -> {
            Object source = row.source();
            return source != null && parameter.isInstance(source) ? source : builder.apply(row);
        };
    }

    private static Function<Row, Object> recordBuilder(Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        Class<?>[] types =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        Constructor<?> constructor;
        try {
            constructor = record.getConstructor(types);
        } catch (NoSuchMethodException e) {
            throw new NetworkException("The record " + record.getName() + " must be public.");
        }
        return row -> {
            @Nullable Object[] values = new Object[types.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = convert(row.get(components[i].getName()), types[i]);
            }
            try {
                return constructor.newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw cannotMake(record, e);
            }
        };
    }

    /** For an event of a bean's type that was decoded from bytes, and so never was an object. */
    private static Object bean(Class<?> type, Row row) {
        try {
            Object bean = type.getConstructor().newInstance();
            for (Property property : row.type().properties()) {
                Method setter = Arrays.stream(type.getMethods())
                        .filter(method -> method.getName().equalsIgnoreCase("set" + property.name()))
                        .filter(method -> method.getParameterCount() == 1)
                        .findFirst()
                        .orElse(null);
                Object value = row.get(property.name());
                if (setter != null) {
                    setter.invoke(bean, convert(value, setter.getParameterTypes()[0]));
                } else if (Arrays.stream(type.getFields())
                        .anyMatch(f -> f.getName().equals(property.name()))) {
                    Field field = type.getField(property.name());
                    field.set(bean, convert(value, field.getType()));
                }
            }
            return bean;
        } catch (ReflectiveOperationException e) {
            throw cannotMake(type, e);
        }
    }

    private static @Nullable Object convert(@Nullable Object value, Class<?> target) {
        if (value == null) {
            return target.isPrimitive() ? Array.get(Array.newInstance(target, 1), 0) : null;
        }
        if (value instanceof Row nested && target != Object.class) {
            return to(target).apply(nested);
        }
        if (value instanceof Number number) {
            return widen(number, target);
        }
        return target.isInstance(value) || target.isPrimitive() ? value : sequence(value, target);
    }

    private static Number widen(Number number, Class<?> target) {
        if (target == Integer.class) {
            return number.intValue();
        } else if (target == Long.class) {
            return number.longValue();
        } else if (target == Float.class) {
            return number.floatValue();
        } else if (target == Double.class) {
            return number.doubleValue();
        }
        return number;
    }

    private static Object sequence(Object value, Class<?> target) {
        List<?> elements = value instanceof List<?> list
                ? list
                : IntStream.range(0, Array.getLength(value))
                        .mapToObj(i -> Array.get(value, i))
                        .toList();
        if (!target.isArray()) {
            return elements;
        }
        Object array = Array.newInstance(target.componentType(), elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, convert(elements.get(i), target.componentType()));
        }
        return array;
    }

    private static IllegalArgumentException cannotMake(Class<?> type, ReflectiveOperationException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return new IllegalArgumentException("Cannot make a " + type.getName() + " of the event: " + cause, cause);
    }
}
