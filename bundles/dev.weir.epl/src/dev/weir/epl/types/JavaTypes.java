package dev.weir.epl.types;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps Java's types to EPL's, by reflection that never initialises a class. */
public final class JavaTypes {
    private static final Map<Class<?>, Scalar> SCALARS = new HashMap<>();

    static {
        for (Scalar scalar : Scalar.values()) {
            SCALARS.putIfAbsent(scalar.boxedClass(), scalar);
        }
    }

    private JavaTypes() {}

    public static EventType eventType(String name, Class<?> eventClass) {
        List<Property> properties = new ArrayList<>();
        accessors(eventClass).forEach((property, member) -> properties.add(new Property(property, typeOf(member))));
        return new EventType(name, properties, eventClass.getName());
    }

    /** A record's components in order, or else a bean's getters and public fields by name. */
    public static Map<String, Member> accessors(Class<?> type) {
        Map<String, Member> accessors = type.isRecord() ? new LinkedHashMap<>() : new TreeMap<>();
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                accessors.put(component.getName(), component.getAccessor());
            }
            return accessors;
        }
        for (Field field : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                accessors.put(field.getName(), field);
            }
        }
        for (Method method : type.getMethods()) {
            String property = propertyOf(method);
            if (property != null && (!method.isBridge() || !accessors.containsKey(property))) {
                accessors.put(property, method);
            }
        }
        return accessors;
    }

    private static @Nullable String propertyOf(Method method) {
        String name = method.getName();
        Class<?> result = method.getReturnType();
        int prefix = name.startsWith("get") ? 3 : name.startsWith("is") && boxed(result) == Boolean.class ? 2 : 0;
        if (prefix == 0
                || name.length() == prefix
                || method.getParameterCount() > 0
                || result == void.class
                || result == Class.class
                || Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        String rest = name.substring(prefix);
        boolean acronym =
                rest.length() > 1 && Character.isUpperCase(rest.charAt(1)) && Character.isUpperCase(rest.charAt(0));
        return acronym ? rest : Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
    }

    /** The type of a field's value or a method's result. */
    public static Type typeOf(Member member) {
        return switch (member) {
            case Method method -> of(method.getReturnType(), method.getGenericReturnType());
            case Field field -> of(field.getType(), field.getGenericType());
            default -> of(member.getDeclaringClass());
        };
    }

    private static Type of(Class<?> raw, java.lang.reflect.Type generic) {
        if (raw == List.class && generic instanceof ParameterizedType list) {
            java.lang.reflect.Type item = list.getActualTypeArguments()[0];
            if (item instanceof Class<?> itemClass) {
                return new ArrayType(of(itemClass));
            }
            if (item instanceof ParameterizedType nested && nested.getRawType() instanceof Class<?> itemClass) {
                return new ArrayType(of(itemClass, nested));
            }
        }
        return of(raw);
    }

    public static Type of(Class<?> type) {
        if (type.isArray()) {
            return new ArrayType(of(type.getComponentType()));
        }
        if (type == List.class) {
            return new ArrayType(Scalar.OBJECT);
        }
        Scalar scalar = type == void.class ? Scalar.NULL : SCALARS.get(boxed(type));
        return scalar != null ? scalar : new JavaType(type.getName());
    }

    public static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    /** Whether values of this class have the date-time methods. */
    public static boolean isDate(Class<?> type) {
        return Stream.of(
                        Date.class,
                        Calendar.class,
                        Instant.class,
                        LocalDateTime.class,
                        OffsetDateTime.class,
                        ZonedDateTime.class)
                .anyMatch(date -> date.isAssignableFrom(type));
    }
}
