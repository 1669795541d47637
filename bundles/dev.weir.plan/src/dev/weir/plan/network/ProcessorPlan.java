package dev.weir.plan.network;

import dev.weir.plan.ModulePlan;
import org.jspecify.annotations.Nullable;

/**
 * A module of rules, with its parameters already bound.
 *
 * @param file the module's path, relative to the project
 * @param partitions how many engines run the module; 1 if it is not partitioned
 * @param partitionBy the property that picks an event's engine; every type that arrives has it
 * @param timeField the property that drives the clock, or null for the wall clock
 * @param ordering how events are put in the order of that property
 */
public record ProcessorPlan(
        String name,
        String file,
        ModulePlan module,
        int partitions,
        @Nullable String partitionBy,
        @Nullable String timeField,
        Ordering ordering)
        implements NodePlan {

    /** Whether a flow that leaves this processor is its {@code late} stream. A statement of that name hides it. */
    public boolean isLate(Flow flow) {
        return Ordering.LATE.equals(flow.statement())
                && module.statement(Ordering.LATE).isEmpty();
    }
}
