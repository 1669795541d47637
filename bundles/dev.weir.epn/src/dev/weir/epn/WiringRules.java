package dev.weir.epn;

import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.network.Flow;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which connections may be made. The analyzer asks about each one in the text and the designer about each that the
 * user might draw, so they cannot disagree; the server deploys only what the analyzer has passed. What is not known
 * yet, such as the output of a module with errors, forbids nothing.
 */
public final class WiringRules {
    private WiringRules() {}

    /** The verdict on adding {@code from -> to} to a network. */
    public static Verdict check(NetworkAnalysis network, String from, String to) {
        return checkNew(network.graph(), from, to, List.of());
    }

    /** The verdict on moving one end of a connection. While its source stays, so do its brackets. */
    public static Verdict checkMove(NetworkAnalysis network, String oldFrom, String oldTo, String from, String to) {
        Predicate<Link> moved =
                link -> link.source().equals(oldFrom) && link.target().equals(oldTo);
        List<End> kept = network.links().stream()
                .filter(moved)
                .map(Link::from)
                .filter(end -> from.equals(oldFrom))
                .toList();
        List<Graph.Arrow> others = network.links().stream()
                .filter(moved.negate())
                .map(link -> new Graph.Arrow(link.from(), link.to()))
                .toList();
        return checkNew(new Graph(network.graph().nodes(), others), from, to, kept);
    }

    private static Verdict checkNew(Graph graph, String from, String to, List<End> picks) {
        ResolvedNode source = graph.nodes().get(from);
        ResolvedNode target = graph.nodes().get(to);
        if (source == null || target == null) {
            return new Verdict(
                    NetworkCode.UNKNOWN_NODE, "No node is named '%s'.".formatted(source == null ? from : to));
        }
        if (graph.links().stream()
                .anyMatch(link -> link.source().equals(from) && link.target().equals(to))) {
            return new Verdict(NetworkCode.DUPLICATE_CONNECTION, "%s is already connected to %s.".formatted(from, to));
        }
        List<Flow> flows = picks.isEmpty()
                ? graph.offered(source)
                : picks.stream().flatMap(end -> graph.offered(end).stream()).toList();
        Verdict verdict = check(graph, source, target, flows);
        return verdict.allowed() ? downstream(graph, target, flows, new HashSet<>()) : verdict;
    }

    static Verdict check(Graph graph, ResolvedNode from, ResolvedNode to, List<Flow> flows) {
        return refuseToSend(graph, from)
                .map(why -> new Verdict(NetworkCode.CANNOT_SEND, why))
                .or(() -> refuseToReceive(to).map(why -> new Verdict(NetworkCode.CANNOT_RECEIVE, why)))
                .or(() -> refuseCycle(graph, from, to).map(why -> new Verdict(NetworkCode.SYNCHRONOUS_CYCLE, why)))
                .or(() -> Acceptance.refusal(to, flows).map(why -> new Verdict(NetworkCode.TYPE_NOT_ACCEPTED, why)))
                .orElse(Verdict.ALLOWED);
    }

    /** What enters a channel must also suit the nodes that the channel already feeds. */
    private static Verdict downstream(Graph graph, ResolvedNode node, List<Flow> flows, Set<String> visited) {
        if (node.kind() != NodeKind.CHANNEL || !visited.add(node.name())) {
            return Verdict.ALLOWED;
        }
        for (Link link : graph.links()) {
            if (link.source().equals(node.name()) && link.from().selectors().isEmpty()) {
                ResolvedNode next = graph.node(link.to());
                Verdict verdict = Acceptance.refusal(
                                next,
                                Stream.concat(link.flows().stream(), flows.stream())
                                        .toList())
                        .map(why -> new Verdict(NetworkCode.TYPE_NOT_ACCEPTED, why))
                        .orElseGet(() -> downstream(graph, next, flows, visited));
                if (!verdict.allowed()) {
                    return verdict;
                }
            }
        }
        return Verdict.ALLOWED;
    }

    static Optional<String> refuseToSend(Graph graph, ResolvedNode node) {
        AdapterDescriptor adapter = node.adapter();
        if (adapter != null && !adapter.canEmit()) {
            return Optional.of(
                    "%s cannot send events: a %s adapter only receives them.".formatted(node.name(), adapter.name()));
        }
        if (adapter != null
                && node.syntax().emits().isEmpty()
                && !isTwoWay(adapter)
                && graph.links().stream().anyMatch(link -> link.target().equals(node.name()))) {
            return Optional.of(
                    "%s is an output, so it cannot send events too. Declare a second adapter.".formatted(node.name()));
        }
        PojoClass pojo = node.pojo();
        return pojo != null && !pojo.canEmit()
                ? Optional.of(
                        "%s cannot send events. Give its constructor an Emitter parameter.".formatted(node.name()))
                : Optional.empty();
    }

    private static Optional<String> refuseToReceive(ResolvedNode node) {
        AdapterDescriptor adapter = node.adapter();
        if (adapter != null && !adapter.canReceive()) {
            return Optional.of(
                    "%s cannot receive events: a %s adapter only sends them.".formatted(node.name(), adapter.name()));
        }
        if (adapter != null && !node.syntax().emits().isEmpty() && !isTwoWay(adapter)) {
            return Optional.of("%s is an input, so it cannot receive events too. Declare a second adapter."
                    .formatted(node.name()));
        }
        return node.syntax().isImported()
                ? Optional.of(
                        "%s is fed by another application, so nothing here can send to it.".formatted(node.name()))
                : Optional.empty();
    }

    private static boolean isTwoWay(AdapterDescriptor adapter) {
        return Objects.equals(adapter.inputClass(), adapter.outputClass());
    }

    private static Optional<String> refuseCycle(Graph graph, ResolvedNode from, ResolvedNode to) {
        if (closesCycle(graph, from, to, node -> node.kind() == NodeKind.CHANNEL)) {
            return Optional.of(
                    "%s -> %s closes a cycle of channels alone, which no event would ever leave. Remove a connection."
                            .formatted(from.name(), to.name()));
        }
        // What an adapter receives leaves the network, so no cycle runs through one.
        return closesCycle(graph, from, to, node -> !node.isQueuedChannel() && node.kind() != NodeKind.ADAPTER)
                ? Optional.of("%s -> %s closes a cycle with no queue. Put a channel with a capacity in the cycle."
                        .formatted(from.name(), to.name()))
                : Optional.empty();
    }

    /** Whether {@code from -> to} lies on a cycle of only such nodes. */
    static boolean closesCycle(Graph graph, ResolvedNode from, ResolvedNode to, Predicate<ResolvedNode> member) {
        return member.test(from)
                && member.test(to)
                && (from.name().equals(to.name()) || graph.reaches(to, from, member));
    }
}
