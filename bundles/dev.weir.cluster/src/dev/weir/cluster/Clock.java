package dev.weir.cluster;

import dev.weir.plan.network.Ordering;
import dev.weir.plan.network.ProcessorPlan;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How an input's events get their time. On Flink that happens once, where they are read.
 *
 * @param timeField null for the wall clock
 */
public record Clock(@Nullable String timeField, Ordering ordering) implements Serializable {
    public static final Clock WALL = new Clock(null, Ordering.NONE);

    public static Clock of(ProcessorPlan processor) {
        Ordering given = processor.ordering();
        return new Clock(
                processor.timeField(),
                new Ordering(given.maxDelayMs(), given.divertsLate(), given.idleAfterMs(), Ordering.DEFAULT_MAX_HELD));
    }

    public boolean isWall() {
        return timeField == null;
    }
}
