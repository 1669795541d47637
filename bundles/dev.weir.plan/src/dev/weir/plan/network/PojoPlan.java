package dev.weir.plan.network;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Map;

/**
 * An object of one of the project's classes.
 *
 * @param className the binary name, as a class loader takes it
 * @param settings by the name of the constructor's parameter
 */
public record PojoPlan(String name, String className, Map<String, String> settings, List<EventType> emits)
        implements NodePlan {
    public PojoPlan {
        settings = Map.copyOf(settings);
        emits = List.copyOf(emits);
    }
}
