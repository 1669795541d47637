package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.admin.NodeStatus;
import dev.weir.latency.Station;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A running node. A graph builds and wires its nodes without side effects, and only then starts them. */
abstract sealed class Node permits AdapterNode, ChannelNode, ProcessorNode, PojoNode {
    protected final Graph graph;
    protected final Station station;
    private final Map<Flow, Exit> exits = new LinkedHashMap<>();

    Node(Graph graph, Station station) {
        this.graph = graph;
        this.station = station;
    }

    final String name() {
        return station.name();
    }

    /** The way out for a flow, made on first use while the graph is being built. */
    Exit exit(Flow flow) {
        return exits.computeIfAbsent(flow, key -> newExit(key.type()));
    }

    final Exit exit(EventType type) {
        return exit(new Flow(null, type));
    }

    final Exit newExit(EventType type) {
        return new Exit(name(), type, graph.counters());
    }

    Collection<Exit> exits() {
        return exits.values();
    }

    /** The way in for a flow. Only while the graph is being built. */
    abstract Receiver receiver(Flow flow, boolean closesCycle);

    /** The same, for a node that tells its sources apart. */
    Receiver receiver(Connection connection, Flow flow) {
        return receiver(flow, connection.closesCycle());
    }

    /** Where events from outside the graph come in, in the order of the node's {@code emits}. */
    List<Exit> entrances() {
        return List.of();
    }

    /** The classes that show on a stack that a thread was in this node, or in one like it. */
    abstract Stream<Class<?>> classes();

    /** A class, and those whose methods it inherits. */
    static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, each -> each != null && each.getClassLoader() != null, Class::getSuperclass);
    }

    /** Called once the graph is wired. A failure ends the deployment. */
    void start() {}

    /** Called once nothing more can arrive, whether or not the node was started. */
    void stop() {}

    /** What the node itself knows. The counts of its connections are given. */
    abstract NodeStatus status(long in, long out, long errors);
}
