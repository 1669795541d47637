package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds and inspects typed expressions. */
final class Terms {
    /** The name of every row type that has none. It is the same for all, so that equal rules have equal plans. */
    static final String ANONYMOUS = "result";

    private Terms() {}

    static Expr.Constant text(String value) {
        return new Expr.Constant(Scalar.STRING, value);
    }

    static Expr.Constant nothing(Type type) {
        return new Expr.Constant(type, null);
    }

    static Expr call(Builtin function, Type type, Expr... arguments) {
        return new Expr.Call(function, List.of(arguments), type);
    }

    static Expr field(Expr event, int column) {
        return event instanceof Expr.NewRow row ? row.values().get(column) : new Expr.Field(event, column);
    }

    static Expr isNull(Expr value) {
        return new Expr.Comparison(Expr.Comparison.Operator.IS, value, nothing(value.type()));
    }

    static Expr choose(Expr condition, Expr then, Expr otherwise) {
        return new Expr.Case(List.of(new Expr.Case.When(condition, then)), otherwise);
    }

    /** Nested conjunctions are flattened, so that the engine sees every term. Null if there are no conditions. */
    static @Nullable Expr and(List<Expr> conditions) {
        List<Expr> terms = new ArrayList<>();
        conditions.forEach(
                condition -> terms.addAll(condition instanceof Expr.And and ? and.operands() : List.of(condition)));
        return terms.isEmpty() ? null : terms.size() == 1 ? terms.getFirst() : new Expr.And(List.copyOf(terms));
    }

    static Expr.NewRow row(String name, Map<String, Expr> columns) {
        List<Property> properties = new ArrayList<>();
        columns.forEach((column, value) -> properties.add(new Property(column, value.type())));
        return new Expr.NewRow(new EventType(name, properties), List.copyOf(columns.values()), null);
    }

    /** A static method of the JDK or of the plan's library, which has only one of that name and number of parameters. */
    static Expr callStatic(Class<?> owner, String name, Type type, Expr... arguments) {
        Method method = Arrays.stream(owner.getMethods())
                .filter(candidate ->
                        candidate.getName().equals(name) && candidate.getParameterCount() == arguments.length)
                .filter(candidate -> owner != Math.class || candidate.getParameterTypes()[0] == double.class)
                .findFirst()
                .orElseThrow();
        String descriptor = MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                .descriptorString();
        return new Expr.JavaCall(owner.getName(), false, name, descriptor, null, List.of(arguments), type);
    }

    /** A constant's number; null for anything else. */
    static @Nullable Number number(Expr value) {
        return value instanceof Expr.Constant constant && constant.value() instanceof Number number ? number : null;
    }

    static @Nullable String string(Expr value) {
        return value instanceof Expr.Constant constant && constant.value() instanceof String text ? text : null;
    }

    /** The nearest expressions inside a node. */
    static List<Expr> children(Node node) {
        List<Expr> children = new ArrayList<>(2);
        Nodes.walk(node, part -> {
            if (part != node && part instanceof Expr child) {
                children.add(child);
                return false;
            }
            return true;
        });
        return children;
    }

    /** The outermost parts of an expression that pass a test. An aggregate's arguments are not among its parts. */
    static List<Expr> find(Expr value, Predicate<Expr> test) {
        List<Expr> found = new ArrayList<>();
        Deque<Expr> waiting = new ArrayDeque<>(List.of(value));
        while (!waiting.isEmpty()) {
            Expr next = waiting.pop();
            if (test.test(next)) {
                found.add(next);
            } else {
                children(next).reversed().forEach(waiting::push);
            }
        }
        return found;
    }

    static boolean reads(Expr value, Expr part) {
        return !find(value, part::equals).isEmpty();
    }

    static boolean readsSlot(Expr value) {
        return !find(value, Expr.Slot.class::isInstance).isEmpty();
    }

    /** The stream whose property this is, perhaps converted, indexed or looked up; null if it is not a property. */
    static @Nullable Expr streamOf(Expr side) {
        return switch (side) {
            case Expr.Convert convert -> streamOf(convert.value());
            case Expr.Field field -> field.event() instanceof Expr.Slot slot ? slot : streamOf(field.event());
            case Expr.Call call
            when call.function() == Builtin.ELEMENT || call.function() == Builtin.PROPERTY ->
                streamOf(call.arguments().getFirst());
            case Expr.JavaCall getter
            when getter.receiver() != null && getter.arguments().isEmpty() -> streamOf(getter.receiver());
            default -> null;
        };
    }
}
