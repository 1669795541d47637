package dev.weir.plan.network;

import dev.weir.api.EventType;
import dev.weir.plan.Node;
import java.util.List;

/**
 * Events flowing from one node to another.
 *
 * @param flows what passes, with names and annotations in brackets already resolved
 * @param closesCycle whether this is a cycle's back edge. It then leads to a queued channel, and must never block
 */
public record Connection(String from, String to, List<Flow> flows, boolean closesCycle) implements Node {
    public Connection {
        flows = List.copyOf(flows);
    }

    /** The distinct types that pass. */
    public List<EventType> types() {
        return flows.stream().map(Flow::type).distinct().toList();
    }
}
