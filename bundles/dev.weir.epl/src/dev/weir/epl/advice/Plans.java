package dev.weir.epl.advice;

import dev.weir.plan.Expr;
import dev.weir.plan.Node;
import dev.weir.plan.Window;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Questions about plans that several kinds of advice ask. */
final class Plans {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
        }
    };

    private Plans() {}

    static Stream<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        try {
            for (Method accessor : ACCESSORS.get(node.getClass())) {
                collect(accessor.invoke(node), children);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Every node of a plan is a public record", e);
        }
        return children.stream();
    }

    /** The node and all that is under it. */
    static Stream<Node> all(Node node) {
        return Stream.concat(Stream.of(node), children(node).flatMap(Plans::all));
    }

    static Set<Integer> slots(Expr expression) {
        return all(expression)
                .flatMap(node -> node instanceof Expr.Slot slot ? Stream.of(slot.slot()) : Stream.empty())
                .collect(Collectors.toSet());
    }

    static Stream<Expr> conjuncts(@Nullable Expr condition) {
        return condition instanceof Expr.And and
                ? and.operands().stream().flatMap(Plans::conjuncts)
                : Stream.ofNullable(condition);
    }

    static Expr unconverted(Expr value) {
        return value instanceof Expr.Convert convert ? unconverted(convert.value()) : value;
    }

    /** Whether a window puts each event out as it arrives, rather than holding it back or ignoring it. */
    static boolean passesEachEvent(Window window) {
        return window instanceof Window.KeepAll
                || window instanceof Window.Length
                || window instanceof Window.Time
                || window instanceof Window.TimeAccum
                || window instanceof Window.ExternallyTimed
                || window instanceof Window.Unique;
    }

    static boolean holdsOneEvent(Window window) {
        Expr one = Expr.Constant.of(1);
        return window instanceof Window.Length last && last.size().equals(one)
                || window instanceof Window.FirstLength first && first.size().equals(one);
    }

    private static void collect(@Nullable Object component, List<Node> nodes) {
        if (component instanceof Node node) {
            nodes.add(node);
        } else if (component instanceof List<?> list) {
            list.forEach(element -> collect(element, nodes));
        }
    }
}
