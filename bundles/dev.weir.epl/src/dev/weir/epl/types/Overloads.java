package dev.weir.epl.types;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among Java methods or constructors of one name, preferring the fewest conversions. */
public final class Overloads {
    private static final int UNFIT = 1_000_000;
    private static final List<Class<?>> WIDENING =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);

    /** @param arguments converted and packed as {@link Expr.JavaCall} requires */
    public record Choice(Executable executable, List<Expr> arguments) {}

    private final JavaClasses classes;

    public Overloads(JavaClasses classes) {
        this.classes = classes;
    }

    public @Nullable Choice choose(List<? extends Executable> candidates, List<Expr> arguments) {
        Choice best = null;
        int bestCost = UNFIT;
        // Reflection lists methods in no fixed order, and the plan must be the same every time.
        for (Executable candidate : candidates.stream()
                .sorted(Comparator.comparing(Executable::toString))
                .toList()) {
            for (boolean packed : candidate.isVarArgs() ? List.of(false, true) : List.of(false)) {
                int cost = cost(candidate, arguments, packed) + (candidate.isSynthetic() ? 1 : 0);
                if (cost < bestCost) {
                    best = new Choice(candidate, converted(candidate, arguments, packed));
                    bestCost = cost;
                }
            }
        }
        return best;
    }

    private int cost(Executable candidate, List<Expr> arguments, boolean packed) {
        Class<?>[] parameters = candidate.getParameterTypes();
        if (packed ? arguments.size() < parameters.length - 1 : arguments.size() != parameters.length) {
            return UNFIT;
        }
        int cost = packed ? 1_000 : 0;
        for (int i = 0; i < arguments.size() && cost < UNFIT; i++) {
            boolean extra = packed && i >= parameters.length - 1;
            cost += cost(
                    arguments.get(i).type(),
                    extra ? parameters[parameters.length - 1].getComponentType() : parameters[i]);
        }
        return cost;
    }

    private int cost(Type argument, Class<?> parameter) {
        if (argument == Scalar.NULL) {
            return parameter.isPrimitive() ? UNFIT : 20;
        }
        if (parameter.isArray()) {
            return argument instanceof ArrayType array ? cost(array.element(), parameter.getComponentType()) : UNFIT;
        }
        Class<?> actual = classes.classOf(argument);
        Class<?> wanted = JavaTypes.boxed(parameter);
        if (wanted == actual) {
            return argument instanceof ArrayType ? 4 : parameter.isPrimitive() ? 0 : 2;
        }
        int widening = WIDENING.indexOf(wanted) - WIDENING.indexOf(actual);
        if (WIDENING.contains(actual) && widening > 0) {
            return 2 + 2 * widening;
        }
        return !wanted.isAssignableFrom(actual) ? UNFIT : wanted == Object.class ? 40 : 30;
    }

    private static List<Expr> converted(Executable chosen, List<Expr> arguments, boolean packed) {
        Class<?>[] parameters = chosen.getParameterTypes();
        int fixed = packed ? parameters.length - 1 : parameters.length;
        List<Expr> converted = new ArrayList<>();
        for (int i = 0; i < fixed; i++) {
            Expr argument = arguments.get(i);
            Type wanted = JavaTypes.of(parameters[i]);
            boolean exact = wanted instanceof Scalar && wanted != Scalar.OBJECT || argument.type() == Scalar.NULL;
            converted.add(exact ? Conversions.convert(argument, wanted) : argument);
        }
        if (packed) {
            Type item = JavaTypes.of(parameters[fixed].getComponentType());
            List<Expr> items = arguments.subList(fixed, arguments.size());
            converted.add(new Expr.Call(Builtin.ARRAY, Conversions.convertAll(items, item), new ArrayType(item)));
        }
        return List.copyOf(converted);
    }
}
