package dev.weir.bench.project;

import dev.weir.api.EventType;
import dev.weir.bench.Parts;
import dev.weir.bench.Setup;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Quoting;
import dev.weir.plan.Body;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A network cut off from the world: the kit's load takes the place of every input, and its listener that of every
 * output, so that no made-up event reaches a real broker or database. All between them stays as it is.
 */
final class Rewiring {
    private static final String DEAD_LETTER = "DeadLetter";

    private final NetworkAnalysis analysis;
    private final NetworkSyntax syntax;
    private final Setup.Wiring wiring;
    private final Set<String> lookedUpIn;
    private final StringBuilder text = new StringBuilder();
    private final Map<String, List<EventType>> feeds = new LinkedHashMap<>();

    Rewiring(NetworkAnalysis analysis, Setup.Wiring wiring) {
        this.analysis = analysis;
        this.wiring = wiring;
        syntax = analysis.syntax();
        lookedUpIn = analysis.nodes().stream()
                .flatMap(node -> node.module().stream())
                .flatMap(module -> Nodes.find(module.statements(), Source.Query.class).stream())
                .map(Source.Query::database)
                .collect(Collectors.toSet());
        syntax.headers().forEach(header -> line(header.range().in(syntax.text())));
        syntax.propertyFiles().forEach(path -> line("properties " + Quoting.string(path.text())));
        boolean hasPureInput = analysis.nodes().stream().anyMatch(node -> isInput(node) && !isOutput(node));
        for (ResolvedNode node : analysis.nodes()) {
            // What a node that is also an output emits is mostly an answer, such as a webhook's.
            declare(node, !hasPureInput || !isOutput(node));
        }
        syntax.wires().forEach(wire -> connect(wire.ends()));
        if (analysis.nodes().stream().noneMatch(this::isInput)) {
            analysis.nodes().forEach(node -> node.module().ifPresent(module -> surround(node.name(), module)));
        }
    }

    /** The new network. */
    String text() {
        return text.toString();
    }

    /** The nodes that take load, with the types to send to each. */
    Map<String, List<EventType>> feeds() {
        return feeds;
    }

    /** What an output is called now. One that is also an input, or a database for look-ups, leaves its name to that. */
    String sinkOf(String name) {
        return lookedUpIn.contains(name)
                        || analysis.node(name).filter(this::isInput).isPresent()
                ? name + "_out"
                : name;
    }

    private boolean isInput(ResolvedNode node) {
        return !lookedUpIn.contains(node.name())
                && !node.emits().isEmpty()
                && (node.kind() == NodeKind.ADAPTER || node.syntax().isImported());
    }

    private boolean isOutput(ResolvedNode node) {
        return node.kind() == NodeKind.ADAPTER
                && (node.emits().isEmpty() || !analysis.input(node.name()).isEmpty());
    }

    private void declare(ResolvedNode node, boolean takesLoad) {
        if (isInput(node)) {
            List<String> written =
                    node.syntax().emits().stream().map(this::asWritten).toList();
            text.append(Parts.source(node.name(), written, wiring));
            List<EventType> types = node.emits().stream()
                    .filter(type -> !DEAD_LETTER.equals(type.name()))
                    .toList();
            if (takesLoad && !types.isEmpty()) {
                feeds.put(node.name(), types);
            }
        }
        if (isOutput(node)) {
            text.append(Parts.listener(sinkOf(node.name()), wiring));
        }
        if (lookedUpIn.contains(node.name()) || !(isInput(node) || isOutput(node))) {
            line(node.syntax().range().in(syntax.text()));
        }
    }

    private void connect(List<End> ends) {
        for (int i = 1; i < ends.size(); i++) {
            String target = sinkOf(ends.get(i).node().text());
            line(ends.get(i - 1).range().in(syntax.text()) + " -> " + Quoting.name(target));
        }
    }

    /** For rules that nothing feeds, as in a project without a network. */
    private void surround(String processor, ModulePlan module) {
        List<Body.Select> selects = module.statements().stream()
                .flatMap(statement ->
                        statement.body() instanceof Body.Select select ? Stream.of(select) : Stream.empty())
                .toList();
        Set<String> derived = selects.stream()
                .flatMap(select -> Stream.ofNullable(select.into()))
                .map(into -> into.target())
                .collect(Collectors.toSet());
        List<EventType> types = module.eventTypes().stream()
                .filter(type -> !derived.contains(type.name()))
                .toList();
        if (types.isEmpty() || !analysis.input(processor).isEmpty()) {
            return;
        }
        String feed = processor + "_in";
        feeds.put(feed, types);
        text.append(Parts.source(
                feed, types.stream().map(type -> Quoting.name(type.name())).toList(), wiring));
        line(Quoting.name(feed) + " -> " + Quoting.name(processor));
        boolean isWired =
                analysis.links().stream().anyMatch(link -> link.source().equals(processor));
        if (!isWired && !analysis.output(processor).isEmpty()) {
            text.append(Parts.listener(processor + "_out", wiring));
            line(Quoting.name(processor) + " -> " + Quoting.name(processor + "_out"));
        }
    }

    private String asWritten(Name name) {
        return name.range().in(syntax.text());
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
