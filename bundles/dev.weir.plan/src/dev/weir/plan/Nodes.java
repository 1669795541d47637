package dev.weir.plan;

import dev.weir.api.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks plans. Since every node is a record, one walk serves all of them. */
public final class Nodes {
    /** @param ofParts those of the components that may hold nodes */
    private record Accessors(List<Method> all, Method[] ofParts) {}

    private static final Object[] NO_ARGUMENTS = {};
    private static final ClassValue<Accessors> ACCESSORS = new ClassValue<>() {
        @Override
        protected Accessors computeValue(Class<?> type) {
            List<Method> all = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            return new Accessors(all, all.stream().filter(Nodes::givesNodes).toArray(Method[]::new));
        }
    };

    private Nodes() {}

    /** A record's component values, in order. */
    public static List<@Nullable Object> components(Object record) {
        List<Method> accessors = ACCESSORS.get(record.getClass()).all();
        List<@Nullable Object> values = new ArrayList<>(accessors.size());
        for (Method accessor : accessors) {
            values.add(read(accessor, record));
        }
        return values;
    }

    /** The nodes directly inside a node. */
    public static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>(2);
        walkParts(node, child -> {
            children.add(child);
            return false;
        });
        return children;
    }

    /** Visits a node, or each in a list, and goes on into its parts wherever the visitor answers true. */
    public static void walk(@Nullable Object root, Predicate<Node> visitor) {
        if (root instanceof Node node) {
            if (visitor.test(node)) {
                walkParts(node, visitor);
            }
        } else if (root instanceof List<?> list && !list.isEmpty()) {
            for (Object item : list) {
                walk(item, visitor);
            }
        }
    }

    /** Every node of this kind in a node or a list of them, outermost first. */
    public static <T> List<T> find(@Nullable Object root, Class<T> kind) {
        List<T> found = new ArrayList<>();
        walk(root, node -> {
            if (kind.isInstance(node)) {
                found.add(kind.cast(node));
            }
            return true;
        });
        return found;
    }

    public static boolean contains(@Nullable Object root, Predicate<Node> test) {
        boolean[] found = {false};
        walk(root, node -> {
            found[0] = found[0] || test.test(node);
            return !found[0];
        });
        return found[0];
    }

    private static void walkParts(Node node, Predicate<Node> visitor) {
        for (Method accessor : ACCESSORS.get(node.getClass()).ofParts()) {
            walk(read(accessor, node), visitor);
        }
    }

    /** A constant's value is data, whatever it holds. */
    private static boolean givesNodes(Method accessor) {
        Class<?> type = accessor.getReturnType();
        return accessor.getDeclaringClass() != Expr.Constant.class
                && (Node.class.isAssignableFrom(type) || !Modifier.isFinal(type.getModifiers()) && type != Type.class);
    }

    private static @Nullable Object read(Method accessor, Object record) {
        try {
            return accessor.invoke(record, NO_ARGUMENTS);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
