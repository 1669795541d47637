package dev.weir.engine.rows;

import dev.weir.engine.RuleException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a class's properties: record components, {@code getX} and {@code isX} methods, and public fields. */
public final class Getters {
    private final Map<String, MethodHandle> byProperty = new HashMap<>();

    Getters(Class<?> type) {
        try {
            for (java.lang.reflect.Field field : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    byProperty.put(field.getName(), MethodHandles.lookup().unreflectGetter(field));
                }
            }
            for (Method method : type.getMethods()) {
                addGetter(method, "is");
                addGetter(method, "get");
            }
            if (type.isRecord()) {
                for (RecordComponent component : type.getRecordComponents()) {
                    add(component.getName(), component.getAccessor());
                }
            }
        } catch (IllegalAccessException e) {
            throw new RuleException(
                    "The properties of " + type.getName() + " cannot be read. Make the class public.", e);
        }
    }

    private void addGetter(Method method, String prefix) throws IllegalAccessException {
        String name = method.getName();
        if (name.startsWith(prefix)
                && name.length() > prefix.length()
                && method.getParameterCount() == 0
                && method.getReturnType() != void.class
                && !method.isBridge()
                && !Modifier.isStatic(method.getModifiers())
                && !leadsToReflection(method.getReturnType())) {
            String rest = name.substring(prefix.length());
            boolean acronym = rest.length() > 1 && Character.isUpperCase(rest.charAt(1));
            add(acronym ? rest : Character.toLowerCase(rest.charAt(0)) + rest.substring(1), method);
        }
    }

    /** A dynamic property must not be a way round the list of methods that a rule may call. */
    private static boolean leadsToReflection(Class<?> result) {
        return result == Class.class || ClassLoader.class.isAssignableFrom(result) || result == Module.class;
    }

    private void add(String property, Method method) throws IllegalAccessException {
        if (method.trySetAccessible()) {
            byProperty.put(property, MethodHandles.lookup().unreflect(method));
        }
    }

    public boolean has(String property) {
        return byProperty.containsKey(property);
    }

    @Nullable
    MethodHandle find(String property) {
        return byProperty.get(property);
    }

    /** The property's value; null if there is no such property. */
    public @Nullable Object read(Object target, String property) {
        MethodHandle getter = byProperty.get(property);
        try {
            return getter == null ? null : getter.invoke(target);
        } catch (Throwable e) {
            throw new RuleException(
                    "Reading '" + property + "' of a " + target.getClass().getName() + " threw " + e, e);
        }
    }
}
