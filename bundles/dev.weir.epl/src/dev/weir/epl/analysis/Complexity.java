package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.plan.Expr;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/**
 * Refuses plans too deep or too large to walk. Limits on the text are not enough: declared expressions are inlined and
 * types contain types, so a short text can stand for an exponential tree.
 */
final class Complexity {
    static final int MAX_DEPTH = 256;
    static final int MAX_SIZE = 200_000;

    private static final int MAX_INLINING = 32;

    private record Measure(int depth, int size) {}

    private final Map<Object, Measure> measures = new IdentityHashMap<>();
    private final Set<String> inlining = new HashSet<>();
    private int nesting;
    private int steps;

    /** Notes that a declared expression is being inlined, until {@link #leave}. */
    void enter(Declared.Macro macro, Name use) {
        if (inlining.size() >= MAX_INLINING) {
            throw Rejection.ofName(
                    use,
                    EplCode.TOO_COMPLEX,
                    "Declared expressions call each other more than " + MAX_INLINING + " deep. Merge some of them.");
        }
        if (!inlining.add(macro.symbol().name())) {
            throw Rejection.ofName(
                    use,
                    EplCode.INVALID_DECLARATION,
                    "'" + use.getName() + "' calls itself. Write a Java method for recursion.");
        }
    }

    boolean isExpanding(Declared.Macro macro) {
        return inlining.contains(macro.symbol().name());
    }

    void leave(Declared.Macro macro) {
        inlining.remove(macro.symbol().name());
    }

    /** Notes that the analyzer goes into an expression, until {@link #ascend}. Inlining can nest them beyond the text's limit. */
    void descend(Expression node) {
        if (nesting >= MAX_DEPTH) {
            throw tooDeep(node);
        }
        nesting++;
    }

    void ascend() {
        nesting--;
    }

    void check(Expr value, EObject element) {
        check(measure(value), element);
    }

    void check(EventType type, EObject element) {
        check(measure(type), element);
    }

    private void check(Measure measure, EObject element) {
        if (measure.depth() > MAX_DEPTH) {
            throw tooDeep(element);
        }
        if (measure.size() > MAX_SIZE || ++steps > MAX_SIZE) {
            throw Rejection.of(
                    element,
                    EplCode.TOO_COMPLEX,
                    "Written out in full, this has more than " + MAX_SIZE
                            + " parts. Split the statement with 'insert into'.");
        }
    }

    static Rejection tooDeep(EObject element) {
        return Rejection.of(
                element,
                EplCode.TOO_COMPLEX,
                "This is more than " + MAX_DEPTH + " operations deep. Split the statement with 'insert into'.");
    }

    private Measure measure(Object node) {
        Measure known = measures.get(node);
        if (known != null) {
            return known;
        }
        List<?> parts = switch (node) {
            case Expr expr -> Terms.children(expr);
            case EventType event ->
                event.properties().stream().map(Property::type).toList();
            case ArrayType array -> List.of(array.element());
            default -> List.of();
        };
        int depth = 0;
        int size = 1;
        for (Object part : parts) {
            Measure inner = measure(part);
            depth = Math.max(depth, inner.depth());
            size = Math.min(MAX_SIZE + 1, size + inner.size());
        }
        Measure measure = new Measure(depth + 1, size);
        measures.put(node, measure);
        return measure;
    }
}
