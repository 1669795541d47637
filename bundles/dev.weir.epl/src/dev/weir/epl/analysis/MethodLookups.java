package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.ExternalSource;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;

/** {@code method:Prices.of(symbol)} in a {@code from} clause. */
final class MethodLookups {
    private MethodLookups() {}

    /** @param scope has the streams that the arguments may read */
    static Source.Computed of(ExternalSource node, int slot, Scope scope) {
        int dot = node.getName().lastIndexOf('.');
        if (dot < 0 || node.getSql() != null) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_LOOKUP,
                    "'method:' calls a static method of the project. Write it as method:Prices.of(symbol).");
        }
        String className = node.getName().substring(0, dot);
        Class<?> owner = scope.classes().find(className);
        if (owner == null) {
            throw Rejection.of(
                    Nodes.range(node, "name"),
                    EplCode.UNKNOWN_TYPE,
                    "The project has no public class '" + className + "'. Add it under src, or import it.");
        }
        Expr result =
                JavaCalls.invoke(owner, null, node, node.getName().substring(dot + 1), node.getArguments(), scope);
        return new Source.Computed(slot, ContainedEvents.asEvents(result, node, node.getAnnotation(), scope));
    }
}
