package dev.weir.epn;

import dev.weir.api.EventType;
import dev.weir.epl.Diagnostic;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NetworkPlan;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is known about a network. Errors leave gaps in it, but never make it unusable. Immutable. */
public final class NetworkAnalysis {
    private final NetworkSyntax syntax;
    private final Graph graph;
    private final List<Diagnostic> diagnostics;
    private final List<Diagnostic> ifDurable;
    private final @Nullable NetworkPlan plan;

    NetworkAnalysis(
            NetworkSyntax syntax,
            Graph graph,
            List<Diagnostic> diagnostics,
            List<Diagnostic> ifDurable,
            @Nullable NetworkPlan plan) {
        this.syntax = syntax;
        this.graph = graph;
        this.diagnostics = List.copyOf(diagnostics);
        this.ifDurable = List.copyOf(ifDurable);
        this.plan = plan;
    }

    public NetworkSyntax syntax() {
        return syntax;
    }

    /** Empty if the network or one of its modules has an error. */
    public Optional<NetworkPlan> plan() {
        return Optional.ofNullable(plan);
    }

    /** Those of the network's own file, in order of position, then those of its modules. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The same for an application that is durable, whatever its network says. */
    public List<Diagnostic> diagnosticsIfDurable() {
        return Stream.concat(diagnostics.stream(), ifDurable.stream())
                .distinct()
                .toList();
    }

    /** In the order of declaration, without repeats of a name. */
    public List<ResolvedNode> nodes() {
        return List.copyOf(graph.nodes().values());
    }

    public Optional<ResolvedNode> node(String name) {
        return Optional.ofNullable(graph.nodes().get(name));
    }

    /** Each arrow whose two nodes are declared, in the order of the text. */
    public List<Link> links() {
        return graph.links();
    }

    /** The types that reach a node. */
    public List<EventType> input(String node) {
        return links().stream()
                .filter(link -> link.target().equals(node))
                .flatMap(link -> link.types().stream())
                .distinct()
                .toList();
    }

    /** What a connection without brackets would carry from this node. */
    public List<Flow> output(String node) {
        return node(node).map(graph::offered).orElse(List.of());
    }

    /** What a selector in brackets after this node picks. */
    public List<Flow> output(String node, Selector selector) {
        return node(node).map(resolved -> graph.selected(resolved, selector)).orElse(List.of());
    }

    Graph graph() {
        return graph;
    }
}
