package dev.weir.engine.fused;

import dev.weir.engine.RuleException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One deployment's copies of the kernels' classes, which unload with it. There is a copy for each statement shape, so
 * the JIT sees one receiver at each call and inlines the generated code. A copy also has its shape's traits as a
 * constant, so the branches that the shape never takes are compiled away.
 *
 * <p>A kernel is never used itself. It cannot have lambdas or nested classes, since those would name the original.
 */
final class Copies {
    private static final ClassValue<byte[]> BYTECODE = new ClassValue<>() {
        @Override
        protected byte[] computeValue(Class<?> kernel) {
            try (InputStream in =
                    Objects.requireNonNull(kernel.getResourceAsStream(kernel.getSimpleName() + ".class"))) {
                return in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    private final Map<List<Object>, Copy> copies = new HashMap<>();

    record Copy(Constructor<?> constructor) {
        /** @param type the kernel's superclass */
        <T> T create(Class<T> type, @Nullable Object... arguments) {
            try {
                return type.cast(constructor.newInstance(arguments));
            } catch (InvocationTargetException e) {
                throw e.getCause() instanceof RuleException cause ? cause : new IllegalStateException(e);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot create a fused operator", e);
            }
        }
    }

    /** @param callees the compiled code that the kernel will call, of which only the classes matter */
    Copy of(Class<?> kernel, Record traits, @Nullable Object... callees) {
        List<Object> shape = new ArrayList<>(List.of(kernel, traits));
        for (Object callee : callees) {
            shape.add(callee == null ? Void.class : callee.getClass());
        }
        return copies.computeIfAbsent(shape, absent -> define(kernel, traits));
    }

    /** For a copy's static initializer. */
    static <T> T traits(MethodHandles.Lookup copy, Class<T> type) {
        try {
            return MethodHandles.classData(copy, "_", type);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A kernel cannot read its traits", e);
        }
    }

    private static Copy define(Class<?> kernel, Record traits) {
        try {
            return new Copy(MethodHandles.lookup()
                    .defineHiddenClassWithClassData(BYTECODE.get(kernel), traits, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0]);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot copy " + kernel, e);
        }
    }
}
