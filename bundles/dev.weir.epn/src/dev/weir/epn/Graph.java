package dev.weir.epn;

import static java.util.Objects.requireNonNull;

import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A network's nodes and the arrows between them, with what flows along each. */
final class Graph {
    private final Map<String, ResolvedNode> nodes;
    private final Map<String, List<Arrow>> outgoing = new HashMap<>();
    private final Map<String, Set<Flow>> inChannel = new HashMap<>();
    private final Map<String, Set<Flow>> late = new HashMap<>();
    private final List<Link> links;

    record Arrow(End from, End to) {}

    /** Each arrow's ends must be among the nodes. */
    Graph(Map<String, ResolvedNode> nodes, List<Arrow> arrows) {
        this.nodes = nodes;
        arrows.forEach(arrow -> outgoing.computeIfAbsent(arrow.from.node().text(), name -> new ArrayList<>())
                .add(arrow));
        propagate();
        this.links = arrows.stream()
                .map(arrow -> new Link(arrow.from, arrow.to, taken(node(arrow.to), offered(arrow.from))))
                .toList();
    }

    Map<String, ResolvedNode> nodes() {
        return nodes;
    }

    List<Link> links() {
        return links;
    }

    ResolvedNode node(End end) {
        return requireNonNull(nodes.get(end.node().text()));
    }

    /** What a node sends along a connection without brackets. */
    List<Flow> offered(ResolvedNode node) {
        Set<Flow> flows = new LinkedHashSet<>(inChannel.getOrDefault(node.name(), Set.of()));
        node.emits().forEach(type -> flows.add(new Flow(null, type)));
        node.module().ifPresent(module -> flows.addAll(Outputs.byDefault(module)));
        return List.copyOf(flows);
    }

    List<Flow> offered(End end) {
        return end.selectors().isEmpty()
                ? offered(node(end))
                : end.selectors().stream()
                        .flatMap(selector -> selected(node(end), selector).stream())
                        .distinct()
                        .toList();
    }

    List<Flow> selected(ResolvedNode node, Selector selector) {
        if (node.kind() == NodeKind.PROCESSOR) {
            List<Flow> output = node.module()
                    .map(module -> Outputs.select(module, selector))
                    .orElse(List.of());
            return output.isEmpty()
                            && !selector.annotation()
                            && selector.name().text().equals(Ordering.LATE)
                    ? List.copyOf(late.getOrDefault(node.name(), Set.of()))
                    : output;
        }
        String name = selector.name().text();
        return offered(node).stream()
                .filter(flow ->
                        !selector.annotation() && (flow.type().name().equals(name) || name.equals(flow.statement())))
                .toList();
    }

    /** Whether nothing upstream of a node's output is unresolved, so that the absence of a flow means something. */
    boolean isOutputKnown(ResolvedNode node) {
        return nodes.values().stream()
                .filter(each -> each.kind() == NodeKind.PROCESSOR
                        ? each.soundModule().isEmpty()
                        : each.emits().size() < each.syntax().emits().size())
                .noneMatch(each -> each == node
                        || node.kind() == NodeKind.CHANNEL
                                && reaches(each, node, via -> via.kind() == NodeKind.CHANNEL));
    }

    /** Whether a path of one or more arrows leads from one node to another, with only such nodes in between. */
    boolean reaches(ResolvedNode from, ResolvedNode to, Predicate<ResolvedNode> via) {
        Set<String> seen = new HashSet<>();
        Deque<ResolvedNode> pending = new ArrayDeque<>(List.of(from));
        while (!pending.isEmpty()) {
            for (Arrow arrow : outgoing.getOrDefault(pending.pop().name(), List.of())) {
                ResolvedNode next = node(arrow.to);
                if (next.name().equals(to.name())) {
                    return true;
                }
                if (via.test(next) && seen.add(next.name())) {
                    pending.push(next);
                }
            }
        }
        return false;
    }

    /** A processor takes only the types that its module declares. */
    static List<Flow> taken(ResolvedNode receiver, List<Flow> offered) {
        return receiver.soundModule()
                .map(module -> offered.stream()
                        .filter(flow -> module.eventType(flow.type().name()).isPresent())
                        .toList())
                .orElse(offered);
    }

    /** Works out what channels and late streams carry, which depends on what reaches them. */
    private void propagate() {
        Deque<String> changed = new ArrayDeque<>(nodes.keySet());
        while (!changed.isEmpty()) {
            for (Arrow arrow : outgoing.getOrDefault(changed.poll(), List.of())) {
                String target = arrow.to.node().text();
                if (node(arrow.to).kind() == NodeKind.CHANNEL && add(inChannel, target, offered(arrow.from))
                        || node(arrow.to).hasLateStream() && add(late, target, asLate(arrow))) {
                    changed.add(target);
                }
            }
        }
    }

    private List<Flow> asLate(Arrow arrow) {
        return taken(node(arrow.to), offered(arrow.from)).stream()
                .map(flow -> new Flow(Ordering.LATE, flow.type()))
                .toList();
    }

    private static boolean add(Map<String, Set<Flow>> carried, String node, List<Flow> flows) {
        return carried.computeIfAbsent(node, name -> new LinkedHashSet<>()).addAll(flows);
    }
}
