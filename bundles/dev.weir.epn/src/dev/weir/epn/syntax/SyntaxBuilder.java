package dev.weir.epn.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epn.ast.AdapterNode;
import dev.weir.epn.ast.ChannelNode;
import dev.weir.epn.ast.Declaration;
import dev.weir.epn.ast.Emits;
import dev.weir.epn.ast.ImportedChannelNode;
import dev.weir.epn.ast.PojoNode;
import dev.weir.epn.ast.ProcessorNode;
import dev.weir.epn.ast.Selection;
import dev.weir.epn.syntax.NetworkSyntax.Budget;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Header;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import java.util.ArrayList;
import java.util.List;

/** Turns the parser's EMF objects into {@link NetworkSyntax}, which is immutable and so safe to share between threads. */
final class SyntaxBuilder {
    private final List<Header> headers = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Wire> wires = new ArrayList<>();
    private final List<Budget> budgets = new ArrayList<>();
    private final List<Name> propertyFiles = new ArrayList<>();
    private final Parts parts;

    SyntaxBuilder(Parts parts) {
        this.parts = parts;
    }

    void add(Declaration declaration) {
        Range range = parts.range(declaration);
        switch (declaration) {
            case dev.weir.epn.ast.Header header ->
                headers.add(new Header(parts.name(header, "name"), parts.settings(header.getSettings()), range));
            case dev.weir.epn.ast.Node node -> nodes.add(node(node));
            case dev.weir.epn.ast.Wire wire ->
                wires.add(new Wire(wire.getEnds().stream().map(end -> end(end)).toList(), range));
            case dev.weir.epn.ast.Budget budget ->
                budgets.add(new Budget(
                        parts.name(budget, "from"),
                        parts.name(budget, "to"),
                        parts.name(budget, "percentile"),
                        parts.value(budget.getLimit()),
                        range));
            default -> propertyFiles.add(parts.name(declaration, "path"));
        }
    }

    /** Keeps the name of a node that could not be read, so that its connections are not errors too. */
    void salvage(List<EpnToken> tokens) {
        int keyword = tokens.getFirst().is("export") || tokens.getFirst().is("import") ? 1 : 0;
        if (tokens.size() < keyword + 2 || tokens.get(keyword + 1).kind() != EpnToken.Kind.NAME) {
            return;
        }
        EpnToken token = tokens.get(keyword + 1);
        Name name = new Name(token.text().replace("`", ""), token.range());
        int start = tokens.getFirst().range().offset();
        Range range = new Range(start, tokens.getLast().range().end() - start);
        for (NodeKind kind : NodeKind.values()) {
            if (tokens.get(keyword).is(kind.keyword())) {
                nodes.add(new Node(kind, name, false, null, null, null, List.of(), range));
            }
        }
    }

    NetworkSyntax build(String text, List<Diagnostic> errors) {
        return new NetworkSyntax(
                text,
                List.copyOf(headers),
                List.copyOf(nodes),
                List.copyOf(wires),
                List.copyOf(budgets),
                List.copyOf(propertyFiles),
                errors);
    }

    private Node node(dev.weir.epn.ast.Node node) {
        NodeKind kind = switch (node) {
            case AdapterNode adapter -> NodeKind.ADAPTER;
            case ProcessorNode processor -> NodeKind.PROCESSOR;
            case PojoNode pojo -> NodeKind.POJO;
            default -> NodeKind.CHANNEL;
        };
        Emits emits = switch (node) {
            case AdapterNode adapter -> adapter.getEmits();
            case PojoNode pojo -> pojo.getEmits();
            case ImportedChannelNode channel -> channel.getEmits();
            default -> null;
        };
        return new Node(
                kind,
                parts.name(node, "name"),
                node instanceof ChannelNode channel && channel.isExported(),
                node instanceof ChannelNode ? null : parts.name(node, "target"),
                parts.settings(node.getSettings()),
                node instanceof ProcessorNode processor ? parts.settings(processor.getParameters()) : null,
                emits == null ? List.of() : parts.names(emits, "types"),
                parts.range(node));
    }

    private End end(dev.weir.epn.ast.End end) {
        Selection selection = end.getSelection();
        if (selection == null) {
            return new End(parts.name(end, "node"), List.of(), null, parts.range(end));
        }
        List<Selector> selectors = selection.getSelectors().stream()
                .map(each -> new Selector(
                        parts.name(each, "name"),
                        each.isAnnotation(),
                        parts.settings(each.getAttributes()),
                        parts.range(each)))
                .toList();
        return new End(parts.name(end, "node"), selectors, parts.range(selection), parts.range(end));
    }
}
