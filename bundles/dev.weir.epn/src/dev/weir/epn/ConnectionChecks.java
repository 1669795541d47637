package dev.weir.epn;

import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a network's connections, and what they mean for each node. */
final class ConnectionChecks {
    private final Graph graph;
    private final Problems problems;
    private final Map<List<String>, Set<Flow>> sent = new HashMap<>();
    private boolean cycleReported;

    ConnectionChecks(Graph graph, Problems problems) {
        this.graph = graph;
        this.problems = problems;
    }

    /** The arrows between declared nodes; each other name is reported. */
    static List<Graph.Arrow> arrows(List<Wire> wires, Set<String> nodes, Problems problems) {
        List<Graph.Arrow> arrows = new ArrayList<>();
        for (Wire wire : wires) {
            End previous = null;
            for (End end : wire.ends()) {
                boolean declared = isDeclared(end.node(), nodes, problems);
                if (declared && previous != null) {
                    arrows.add(new Graph.Arrow(previous, end));
                }
                previous = declared ? end : null;
            }
            Range brackets = wire.ends().getLast().brackets();
            if (brackets != null) {
                problems.report(
                        NetworkCode.UNKNOWN_OUTPUT,
                        brackets,
                        "Brackets pick what a node sends, so they go before the arrow.");
            }
        }
        return arrows;
    }

    static boolean isDeclared(Name node, Set<String> nodes, Problems problems) {
        if (!nodes.contains(node.text())) {
            String message = "No node is named '%s'.".formatted(node.text());
            problems.unknown(NetworkCode.UNKNOWN_NODE, node, message, nodes, "Declare it first.");
        }
        return nodes.contains(node.text());
    }

    /** @param wires all that are written, including those with an undeclared end */
    void check(List<Wire> wires, boolean wellFormed) {
        // Going backwards blames a cycle on its last-written arrow, which is the one that the user added.
        Set<Link> refused =
                graph.links().reversed().stream().filter(this::isRefused).collect(Collectors.toSet());
        graph.links().stream().filter(link -> !refused.contains(link)).forEach(this::checkFlows);
        Set<String> wired = wires.stream()
                .flatMap(wire -> wire.ends().stream())
                .map(end -> end.node().text())
                .collect(Collectors.toSet());
        Set<String> senders = graph.links().stream().map(Link::source).collect(Collectors.toSet());
        for (ResolvedNode node : graph.nodes().values()) {
            checkEmits(node, senders.contains(node.name()));
            if (wellFormed && !wired.contains(node.name()) && node.kind() != NodeKind.PROCESSOR && !standsAlone(node)) {
                problems.report(
                        NetworkCode.UNCONNECTED_NODE,
                        node.syntax().name().range(),
                        "%s is not connected to anything. Connect it with ->, or remove it.".formatted(node.name()));
            }
        }
    }

    private boolean standsAlone(ResolvedNode node) {
        return LookupChecks.isAsked(node, graph) || node.syntax().exported();
    }

    private boolean isRefused(Link link) {
        Verdict verdict =
                WiringRules.check(graph, graph.node(link.from()), graph.node(link.to()), graph.offered(link.from()));
        NetworkCode code = verdict.code();
        if (code != null && !(code == NetworkCode.SYNCHRONOUS_CYCLE && cycleReported)) {
            Range range = switch (code) {
                case CANNOT_SEND -> link.from().node().range();
                case SYNCHRONOUS_CYCLE -> link.range();
                default -> link.to().node().range();
            };
            problems.report(code, range, verdict.reason());
            cycleReported |= code == NetworkCode.SYNCHRONOUS_CYCLE;
        }
        return code != null;
    }

    private void checkFlows(Link link) {
        ResolvedNode source = graph.node(link.from());
        for (Selector selector : link.from().selectors()) {
            List<Flow> picked = graph.selected(source, selector);
            if (picked.isEmpty() && graph.isOutputKnown(source)) {
                unknownOutput(source, selector);
            }
            Acceptance.refusal(graph.node(link.to()), picked)
                    .ifPresent(why -> problems.report(NetworkCode.TYPE_NOT_ACCEPTED, selector.range(), why));
        }
        if (link.flows().isEmpty()
                && link.from().selectors().isEmpty()
                && source.soundModule().isPresent()) {
            problems.report(
                    NetworkCode.NOTHING_FLOWS,
                    link.range(),
                    "%s has no select without insert into, so it sends nothing. Add one, or name a statement in brackets."
                            .formatted(source.name()));
        }
        Set<Flow> earlier = sent.computeIfAbsent(List.of(link.source(), link.target()), pair -> new HashSet<>());
        if (!earlier.addAll(link.flows()) && !link.flows().isEmpty()) {
            problems.report(
                    NetworkCode.DUPLICATE_CONNECTION,
                    link.range(),
                    "%s already sends these events to %s, and sends each only once. Remove this connection."
                            .formatted(link.source(), link.target()));
        }
    }

    private void unknownOutput(ResolvedNode source, Selector selector) {
        String name = selector.name().text();
        ModulePlan module = source.module().orElse(null);
        if (module == null) {
            List<String> types = graph.offered(source).stream()
                    .map(flow -> flow.type().name())
                    .distinct()
                    .toList();
            String message = "%s sends no events of the type '%s'.".formatted(source.name(), name);
            problems.unknown(NetworkCode.UNKNOWN_OUTPUT, selector.name(), message, types, "Remove the brackets.");
        } else if (!selector.annotation() && name.equals(Ordering.LATE)) {
            problems.report(
                    NetworkCode.UNKNOWN_OUTPUT,
                    selector.range(),
                    (source.hasLateStream()
                                    ? "No events reach %s, so none can be late. Connect a source to it."
                                    : "%s has no late stream. Give it the settings timeField and maxDelay.")
                            .formatted(source.name()));
        } else if (!selector.annotation() && module.statement(name).isPresent()) {
            problems.report(
                    NetworkCode.UNKNOWN_OUTPUT,
                    selector.range(),
                    "'%s' puts out no rows. Add a select, and connect that.".formatted(name));
        } else if (!selector.annotation()) {
            String message = "%s has no statement or stream named '%s'.".formatted(source.name(), name);
            problems.unknown(
                    NetworkCode.UNKNOWN_OUTPUT,
                    selector.name(),
                    message,
                    Outputs.names(source),
                    "Name a statement with @Name.");
        } else if (Outputs.annotations(module).stream().anyMatch(name::equalsIgnoreCase)) {
            problems.report(
                    NetworkCode.UNKNOWN_OUTPUT,
                    selector.range(),
                    "No @%s in %s has these values. Change or remove them.".formatted(name, source.name()));
        } else {
            String message = "No statement of %s has the annotation @%s.".formatted(source.name(), name);
            problems.unknown(
                    NetworkCode.UNKNOWN_OUTPUT,
                    selector.name(),
                    message,
                    Outputs.annotations(module),
                    "Add it to a statement.");
        }
    }

    private void checkEmits(ResolvedNode node, boolean sends) {
        Node syntax = node.syntax();
        boolean typed = node.adapter() != null || node.pojo() != null || syntax.isImported();
        if (!typed || syntax.emits().isEmpty() != (sends || syntax.isImported())) {
            return;
        }
        Optional<String> refusal = WiringRules.refuseToSend(graph, node);
        if (syntax.emits().isEmpty() && refusal.isEmpty()) {
            problems.report(
                    NetworkCode.MISSING_EMITS,
                    syntax.name().range(),
                    "Say which events %s sends: end its declaration with emits and their type.".formatted(node.name()));
        } else if (!syntax.emits().isEmpty()) {
            refusal.ifPresent(why -> problems.report(
                    NetworkCode.CANNOT_SEND, syntax.emits().getFirst().range(), why));
        }
    }
}
