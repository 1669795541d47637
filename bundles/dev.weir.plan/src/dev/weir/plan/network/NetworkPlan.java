package dev.weir.plan.network;

import dev.weir.plan.Node;
import java.util.List;
import java.util.Optional;

/**
 * What a network computes. Every name is resolved and every connection has passed the wiring rules.
 *
 * <p>Settings of adapters and POJOs are text: strings without their quotes, a duration as {@code 5 sec}, a list with
 * commas between its elements. A {@code ${NAME}} or {@code ${NAME:default}} in them is looked up when the application
 * starts, so no plan holds a secret.
 *
 * @param nodes in the order of their declarations
 * @param connections in the order in which they are written; at most one for a pair of nodes
 * @param propertyFiles paths relative to the project, in which {@code ${NAME}} is looked up; the last wins
 */
public record NetworkPlan(
        String name,
        NetworkSettings settings,
        List<NodePlan> nodes,
        List<Connection> connections,
        List<LatencyBudget> budgets,
        List<String> propertyFiles)
        implements Node {
    public NetworkPlan {
        nodes = List.copyOf(nodes);
        connections = List.copyOf(connections);
        budgets = List.copyOf(budgets);
        propertyFiles = List.copyOf(propertyFiles);
    }

    public Optional<NodePlan> node(String name) {
        return nodes.stream().filter(node -> node.name().equals(name)).findFirst();
    }

    public List<Connection> connectionsFrom(String node) {
        return connections.stream().filter(link -> link.from().equals(node)).toList();
    }

    public List<Connection> connectionsTo(String node) {
        return connections.stream().filter(link -> link.to().equals(node)).toList();
    }
}
