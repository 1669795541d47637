package dev.weir.epl.advice;

import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.Window;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions about plans that several kinds of advice ask. */
final class Plans {
    private Plans() {}

    static Stream<Node> children(Node node) {
        return Nodes.children(node).stream();
    }

    /** The node and all that is under it. */
    static Stream<Node> all(Node node) {
        return Nodes.find(node, Node.class).stream();
    }

    static Set<Integer> slots(Expr expression) {
        return Exprs.slots(expression).stream().boxed().collect(Collectors.toSet());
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
}
