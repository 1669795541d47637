package dev.weir.engine.select;

import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.OutputRate;
import org.jspecify.annotations.Nullable;

/** {@code output when … then set …}. */
final class OutputCondition {
    private OutputCondition() {}

    /** @param counters the values of {@link OutputRate#COUNTERS} */
    static boolean holds(OutputRate.When when, Scope scope, @Nullable Object... counters) {
        scope.frame().slots[when.slot()] =
                scope.compiler().rows(OutputRate.COUNTERS).rowOf(counters);
        return scope.holds(scope.compiler().condition(when.condition()));
    }

    /** Tests the condition and, if it holds, makes the assignments. */
    static boolean check(OutputRate.When when, Scope scope, @Nullable Object... counters) {
        boolean holds = holds(when, scope, counters);
        if (holds) {
            Assignments.toVariables(when.then(), scope);
        }
        return holds;
    }
}
