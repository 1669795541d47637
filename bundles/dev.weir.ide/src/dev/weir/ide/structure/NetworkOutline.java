package dev.weir.ide.structure;

import static java.util.stream.Collectors.joining;

import dev.weir.api.EventType;
import dev.weir.epl.Spelling;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import dev.weir.ide.OutlineItem;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A network's nodes and connections, in the order of the text. */
public final class NetworkOutline {
    private NetworkOutline() {}

    public static List<OutlineItem> of(NetworkAnalysis network) {
        return Stream.concat(
                        network.syntax().nodes().stream().map(NetworkOutline::node),
                        network.syntax().wires().stream().map(wire -> wire(wire, network)))
                .sorted(Comparator.comparingInt(item -> item.range().offset()))
                .toList();
    }

    private static OutlineItem node(Node node) {
        Name target = node.target();
        return new OutlineItem(
                node.name().text(),
                target == null ? node.kind().keyword() : target.text(),
                OutlineItem.Kind.valueOf(node.kind().name()),
                node.range(),
                node.name().range(),
                List.of());
    }

    private static OutlineItem wire(Wire wire, NetworkAnalysis network) {
        List<String> types = network.links().stream()
                .filter(link -> wire.range().contains(link.range()))
                .flatMap(link -> link.types().stream())
                .map(EventType::name)
                .distinct()
                .toList();
        return new OutlineItem(
                wire.ends().stream().map(end -> end.node().text()).collect(joining(" -> ")),
                Spelling.list(types, "and"),
                OutlineItem.Kind.CONNECTION,
                wire.range(),
                wire.range(),
                List.of());
    }
}
