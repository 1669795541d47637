package dev.weir.plan.network;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Map;

/**
 * An adapter: an input if it emits events, an output if connections lead to it, or both.
 *
 * @param kind the name in the adapter's descriptor, such as {@code tcp}
 * @param settings those that the user wrote; defaults are the descriptor's
 */
public record AdapterPlan(String name, String kind, Map<String, String> settings, List<EventType> emits)
        implements NodePlan {
    public AdapterPlan {
        settings = Map.copyOf(settings);
        emits = List.copyOf(emits);
    }
}
