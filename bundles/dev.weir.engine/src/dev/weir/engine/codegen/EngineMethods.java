package dev.weir.engine.codegen;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the methods that generated code calls, so that no emitter spells out a descriptor. */
final class EngineMethods {
    private record Signature(Class<?> owner, String name, int parameters) {}

    private static final Map<Signature, Method> FOUND = new ConcurrentHashMap<>();

    private EngineMethods() {}

    static Method find(Class<?> owner, String name, int parameters) {
        return FOUND.computeIfAbsent(new Signature(owner, name, parameters), signature -> {
            List<Method> methods = Arrays.stream(owner.getMethods())
                    .filter(method -> method.getName().equals(name)
                            && method.getParameterCount() == parameters
                            && !method.isBridge())
                    .toList();
            if (methods.size() != 1) {
                throw new IllegalStateException(methods.size() + " methods match " + signature);
            }
            return methods.getFirst();
        });
    }
}
