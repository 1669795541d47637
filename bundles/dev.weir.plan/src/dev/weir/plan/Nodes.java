package dev.weir.plan;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks plans. Since every node is a record, one walk serves all of them. */
public final class Nodes {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
        }
    };

    private Nodes() {}

    /** A record's component values, in order. */
    public static List<@Nullable Object> components(Object record) {
        List<Method> accessors = ACCESSORS.get(record.getClass());
        List<@Nullable Object> values = new ArrayList<>(accessors.size());
        try {
            for (Method accessor : accessors) {
                values.add(accessor.invoke(record));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return values;
    }

    /** The nodes directly inside a node. */
    public static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        if (!(node instanceof Expr.Constant)) {
            walk(components(node), child -> {
                children.add(child);
                return false;
            });
        }
        return children;
    }

    /** Visits a node, or each in a list, and goes on into its parts wherever the visitor answers true. */
    public static void walk(@Nullable Object root, Predicate<Node> visitor) {
        if (root instanceof List<?> list) {
            list.forEach(item -> walk(item, visitor));
        } else if (root instanceof Node node && visitor.test(node) && !(node instanceof Expr.Constant)) {
            walk(components(node), visitor);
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
        if (root instanceof List<?> list) {
            for (Object item : list) {
                if (contains(item, test)) {
                    return true;
                }
            }
            return false;
        }
        return root instanceof Node node
                && (test.test(node) || !(node instanceof Expr.Constant) && contains(components(node), test));
    }
}
