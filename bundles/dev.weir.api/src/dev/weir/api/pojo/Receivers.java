package dev.weir.api.pojo;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the method that receives an event, as {@link PojoClass#receiverFor} describes. */
final class Receivers {
    private static final int REFUSES = -1;
    private static final int AS_MAP = 0;
    private static final int AS_ROW = 1;
    private static final int AS_RECORD = 2;
    private static final int AS_ITSELF = 1_000;
    private static final List<Class<?>> WIDENING =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);

    private Receivers() {}

    static boolean isReceiver(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return method.getName().matches("on(\\p{Lu}.*)?")
                && !Modifier.isStatic(method.getModifiers())
                && !method.isBridge()
                && (parameters.length == 1 || (parameters.length == 2 && parameters[1] == Origin.class));
    }

    static Optional<Method> choose(List<Method> receivers, EventType type, @Nullable String statement) {
        Comparator<Method> merit = Comparator.comparing((Method method) -> isNamedAfter(method, statement))
                .thenComparing(method -> isNamedAfter(method, type.name()))
                .thenComparingInt(method -> fit(method.getParameterTypes()[0], type))
                .thenComparing(method -> isNamedAfter(method, "event"));
        List<Method> bestFirst = receivers.stream()
                .filter(method -> fit(method.getParameterTypes()[0], type) != REFUSES)
                .sorted(merit.reversed())
                .toList();
        boolean tie = bestFirst.size() > 1 && merit.compare(bestFirst.get(0), bestFirst.get(1)) == 0;
        return tie ? Optional.empty() : bestFirst.stream().findFirst();
    }

    static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private static boolean isNamedAfter(Method method, @Nullable String name) {
        return name != null && method.getName().equalsIgnoreCase("on" + name.replaceAll("[^\\p{L}\\p{N}]", ""));
    }

    private static int fit(Class<?> parameter, EventType type) {
        if (parameter == Map.class) {
            return AS_MAP;
        }
        if (parameter == Row.class) {
            return AS_ROW;
        }
        if (parameter.getName().equals(type.javaClass())) {
            return AS_ITSELF;
        }
        boolean filled = parameter.isRecord()
                && Modifier.isPublic(parameter.getModifiers())
                && Arrays.stream(parameter.getRecordComponents()).allMatch(component -> canFill(component, type));
        return filled ? AS_RECORD + parameter.getRecordComponents().length : REFUSES;
    }

    private static boolean canFill(RecordComponent component, EventType type) {
        int column = type.indexOf(component.getName());
        return column >= 0
                && holds(boxed(component.getType()), type.property(column).type());
    }

    private static boolean holds(Class<?> target, Type type) {
        return target == Object.class
                || switch (type) {
                    case Scalar scalar ->
                        scalar == Scalar.NULL
                                || target.isAssignableFrom(scalar.boxedClass())
                                || (WIDENING.contains(scalar.boxedClass())
                                        && WIDENING.indexOf(target) > WIDENING.indexOf(scalar.boxedClass()));
                    case JavaType java -> target.getName().equals(java.className());
                    case ArrayType array -> target == List.class || target.isArray();
                    case EventType nested -> fit(target, nested) != REFUSES;
                };
    }
}
