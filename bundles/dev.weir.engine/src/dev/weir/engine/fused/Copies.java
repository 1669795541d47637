package dev.weir.engine.fused;

import dev.weir.engine.RuleException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One deployment's copies of the kernels' classes, which unload with it. There is a copy for each statement shape, so
 * the JIT sees one receiver at each call and inlines the generated code. A copy also has its shape's traits as a
 * constant, so the branches that the shape never takes are compiled away.
 *
 * <p>A kernel's code is a record of the compiled expressions that it calls and the rows that it works in. The first
 * code of a shape has a copy to itself, in which it is a constant too. Most shapes have no other, since rules that
 * differ only in their filters have equal code. All later codes share a second copy, which reads them from a field.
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

    private final Map<Constants, Copy> byCode = new HashMap<>();
    private final Set<List<Object>> shapes = new HashSet<>();
    private final Map<List<Object>, Copy> shared = new HashMap<>();

    /** @param code null in a copy that serves any */
    private record Constants(
            Class<?> kernel, Record traits, @Nullable Record code) {}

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

    Copy of(Class<?> kernel, Record traits, Record code) {
        return byCode.computeIfAbsent(new Constants(kernel, traits, code), constants -> {
            List<Object> shape = new ArrayList<>(List.of(kernel, traits));
            for (RecordComponent part : code.getClass().getRecordComponents()) {
                shape.add(classOf(part, code));
            }
            return shapes.add(shape)
                    ? define(constants)
                    : shared.computeIfAbsent(shape, absent -> define(new Constants(kernel, traits, null)));
        });
    }

    /** For a copy's static initializer. */
    static <T> T traits(MethodHandles.Lookup copy, Class<T> type) {
        return type.cast(constantsOf(copy).traits());
    }

    /** For a copy's static initializer; null if the copy serves any code. */
    static <T> @Nullable T code(MethodHandles.Lookup copy, Class<T> type) {
        return type.cast(constantsOf(copy).code());
    }

    private static Constants constantsOf(MethodHandles.Lookup copy) {
        try {
            return MethodHandles.classData(copy, "_", Constants.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A kernel cannot read its constants", e);
        }
    }

    private static Class<?> classOf(RecordComponent part, Record code) {
        try {
            Object value = part.getAccessor().invoke(code);
            return value == null ? Void.class : value.getClass();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read " + part, e);
        }
    }

    private static Copy define(Constants constants) {
        try {
            return new Copy(MethodHandles.lookup()
                    .defineHiddenClassWithClassData(BYTECODE.get(constants.kernel()), constants, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0]);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot copy " + constants.kernel(), e);
        }
    }
}
