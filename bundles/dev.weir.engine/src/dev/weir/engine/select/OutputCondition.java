package dev.weir.engine.select;

import dev.weir.engine.runtime.Scope;
import dev.weir.plan.OutputRate;
import org.jspecify.annotations.Nullable;

/** The condition of {@code output when}. Its counters stay in the frame for {@code then set}. */
final class OutputCondition {
    private OutputCondition() {}

    /** @param counters the values of {@link OutputRate#COUNTERS} */
    static boolean holds(OutputRate.When when, Scope scope, @Nullable Object... counters) {
        scope.frame().slots[when.slot()] =
                scope.compiler().rows(OutputRate.COUNTERS).rowOf(counters);
        return scope.holds(scope.compiler().condition(when.condition()));
    }
}
