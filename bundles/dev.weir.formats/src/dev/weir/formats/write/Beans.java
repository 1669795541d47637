package dev.weir.formats.write;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the properties of a user's record or bean, to write them out. */
public final class Beans {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu}.*)");

    @FunctionalInterface
    private interface Accessor {
        @Nullable
        Object read(Object bean) throws ReflectiveOperationException;
    }

    private static final ClassValue<Map<String, Accessor>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Accessor> computeValue(Class<?> type) {
            return type.getName().startsWith("java.") ? Map.of() : accessors(type);
        }
    };

    private Beans() {}

    /** Whether the value has properties and is not of a class of the JDK, which are better shown by their text. */
    public static boolean isBean(Object value) {
        return !(value instanceof Enum) && !ACCESSORS.get(value.getClass()).isEmpty();
    }

    /** A record's components in order, or else a bean's getters and public fields by name. */
    public static Map<String, @Nullable Object> properties(Object bean) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        ACCESSORS.get(bean.getClass()).forEach((name, accessor) -> {
            try {
                values.put(name, accessor.read(bean));
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(
                        "Cannot read '" + name + "' of " + bean.getClass().getName() + ": " + e.getCause(), e);
            }
        });
        return values;
    }

    private static Map<String, Accessor> accessors(Class<?> type) {
        Map<String, Accessor> accessors = type.isRecord() ? new LinkedHashMap<>() : new TreeMap<>();
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                add(accessors, component.getName(), component.getAccessor());
            }
            return accessors;
        }
        for (Field field : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                accessors.put(field.getName(), field::get);
            }
        }
        for (Method method : type.getMethods()) {
            Matcher getter = GETTER.matcher(method.getName());
            if (getter.matches()
                    && method.getParameterCount() == 0
                    && !Modifier.isStatic(method.getModifiers())
                    && method.getDeclaringClass() != Object.class) {
                add(accessors, decapitalized(getter.group(1)), method);
            }
        }
        return accessors;
    }

    private static void add(Map<String, Accessor> accessors, String name, Method method) {
        if (method.trySetAccessible()) {
            accessors.put(name, bean -> method.invoke(bean));
        }
    }

    private static String decapitalized(String name) {
        return name.length() > 1 && Character.isUpperCase(name.charAt(1))
                ? name
                : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
