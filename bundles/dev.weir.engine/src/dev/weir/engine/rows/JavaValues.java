package dev.weir.engine.rows;

import dev.weir.api.Row;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands the engine's values to Java code. */
public final class JavaValues {
    private JavaValues() {}

    /** An event becomes its Java object or a map, and a sequence the wanted kind of array or collection. */
    public static @Nullable Object toJava(@Nullable Object value, Class<?> wanted) {
        if (value instanceof Row row && wanted != Row.class) {
            return wanted.isInstance(row.source()) ? row.source() : row.toMap();
        }
        if (value == null || wanted.isInstance(value) || !Sequences.isSequence(value)) {
            return value;
        }
        List<? extends @Nullable Object> items = Sequences.view(value);
        if (!wanted.isArray()) {
            List<@Nullable Object> list = new ArrayList<>();
            items.forEach(item -> list.add(toJava(item, Object.class)));
            return wanted == Set.class ? new LinkedHashSet<>(list) : list;
        }
        Object array = Array.newInstance(wanted.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Object item = toJava(items.get(i), wanted.getComponentType());
            if (item != null) {
                Array.set(array, i, item);
            }
        }
        return array;
    }

    /** A record or bean with the row's values; null if the class offers no way to make one. */
    public static @Nullable Object rebuild(Row row, Class<?> type) {
        try {
            return type.isRecord() ? rebuildRecord(row, type) : rebuildBean(row, type);
        } catch (ReflectiveOperationException | IllegalArgumentException noWayToBuild) {
            return null;
        }
    }

    private static Object rebuildRecord(Row row, Class<?> type) throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        Arrays.setAll(values, i -> toJava(row.get(components[i].getName()), components[i].getType()));
        return newRecord(type, values);
    }

    public static Object newRecord(Class<?> type, @Nullable Object[] values) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
        constructor.trySetAccessible();
        return constructor.newInstance(values);
    }

    private static Object rebuildBean(Row row, Class<?> type) throws ReflectiveOperationException {
        Object bean = type.getConstructor().newInstance();
        for (int column = 0; column < row.type().size(); column++) {
            String property = row.type().property(column).name();
            Optional<Method> setter = Arrays.stream(type.getMethods())
                    .filter(method ->
                            method.getParameterCount() == 1 && method.getName().equalsIgnoreCase("set" + property))
                    .findFirst();
            if (setter.isPresent()) {
                setter.get().invoke(bean, toJava(row.get(column), setter.get().getParameterTypes()[0]));
            } else {
                type.getField(property)
                        .set(
                                bean,
                                toJava(row.get(column), type.getField(property).getType()));
            }
        }
        return bean;
    }
}
