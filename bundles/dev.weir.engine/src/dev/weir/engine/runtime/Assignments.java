package dev.weir.engine.runtime;

import dev.weir.plan.Assignment;
import java.util.List;

/** Carries out {@code set} clauses on variables. */
public final class Assignments {
    private Assignments() {}

    public static void toVariables(List<Assignment> assignments, Scope scope) {
        assignments.forEach(assignment -> toVariable((Assignment.ToVariable) assignment, scope));
    }

    private static void toVariable(Assignment.ToVariable assignment, Scope scope) {
        scope.partition()
                .variable(assignment.variable())
                .set(scope.compiler().value(assignment.value()).get(scope.frame()));
    }
}
