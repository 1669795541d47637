package dev.weir.network;

import dev.weir.api.admin.ConnectionStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.TypeDescription;
import dev.weir.plan.network.Connection;
import java.util.Collection;
import java.util.List;

/** Reads a graph's counters into the admin API's records. */
final class GraphStatus {
    private final Graph graph;
    private final long[] totals;
    private final List<ConnectionStatus> connections;

    GraphStatus(Graph graph) {
        this.graph = graph;
        this.totals = graph.counters().totals();
        this.connections = graph.release().plan().connections().stream()
                .map(link -> new ConnectionStatus(link.from(), link.to(), events(link)))
                .toList();
    }

    List<ConnectionStatus> connections() {
        return connections;
    }

    List<NodeStatus> nodes() {
        return graph.nodes(Node.class).stream()
                .map(node -> node.status(
                        arrived(node), sum(node.exits()), graph.site().faults.countOf(node.name())))
                .toList();
    }

    List<TypeDescription> inputTypes() {
        return graph.entrances().types().stream()
                .map(type -> new TypeDescription(
                        type.name(),
                        type.properties().stream()
                                .map(property -> new TypeDescription.Column(
                                        property.name(), property.type().toString()))
                                .toList()))
                .toList();
    }

    private long arrived(Node node) {
        long wired = connections.stream()
                .filter(link -> link.to().equals(node.name()))
                .mapToLong(ConnectionStatus::events)
                .sum();
        long imported = node instanceof ChannelNode ? sum(node.entrances()) : 0;
        return wired + imported + sum(graph.entrances().directlyInto(node.name()));
    }

    private long events(Connection link) {
        return sum(link.flows().stream().map(graph.node(link.from())::exit).toList());
    }

    private long sum(Collection<Exit> exits) {
        return exits.stream().mapToLong(exit -> exit.count(totals)).sum();
    }
}
