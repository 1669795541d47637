package dev.weir.ide.design.edit;

import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that add, rename, change and delete nodes. */
public final class NodeEdits {
    private NodeEdits() {}

    /** Adds the lines of one or more declarations, below the last node. */
    public static Draft declare(Draft draft, List<String> lines) {
        NetworkSyntax syntax = draft.syntax();
        NetworkSyntax.Header header = syntax.header();
        if (!syntax.nodes().isEmpty()) {
            return draft.with(draft.source().addBelow(syntax.nodes().getLast().range(), lines));
        } else if (header == null) {
            return draft.with(draft.source().addAtEnd(lines));
        }
        List<String> paragraph = Stream.concat(Stream.of(""), lines.stream()).toList();
        return draft.with(draft.source().addBelow(header.range(), paragraph));
    }

    /** Renames a node wherever it is declared, connected or given a budget. */
    public static Draft rename(Draft draft, String old, String name) {
        if (!name.equals(old)
                && draft.syntax().node(name).isPresent()
                && draft.syntax().node(old).isPresent()) {
            throw new EditRefused("There is already a node named '" + name + "'.");
        }
        return rename(draft, Map.of(old, name));
    }

    static Draft rename(Draft draft, Map<String, String> newNames) {
        NetworkSyntax syntax = draft.syntax();
        Stream<Name> mentions = Stream.of(
                        syntax.nodes().stream().map(Node::name),
                        syntax.wires().stream()
                                .flatMap(wire -> wire.ends().stream())
                                .map(NetworkSyntax.End::node),
                        syntax.budgets().stream().flatMap(budget -> Stream.of(budget.from(), budget.to())))
                .flatMap(names -> names);
        var replacements = new ArrayList<Replacement>();
        mentions.forEach(mention -> {
            String name = newNames.getOrDefault(mention.text(), mention.text());
            if (!name.equals(mention.text())) {
                replacements.add(draft.source().replaceCode(mention.range(), Names.name(name)));
            }
        });
        return draft.with(replacements);
    }

    /** Deletes nodes with their own comments, their connections and their budgets. A file's opening comment stays. */
    public static Draft delete(Draft draft, Set<String> names) {
        Source source = draft.source();
        var removals = new ArrayList<Replacement>();
        for (Node node : draft.syntax().nodes()) {
            if (names.contains(node.name().text())) {
                Range own = source.withOwnComments(node.range());
                Range doomed = source.opensFile(own) ? source.withTrailingComments(node.range()) : own;
                removals.add(source.remove(doomed.offset(), doomed.end()));
            }
        }
        for (NetworkSyntax.Budget budget : draft.syntax().budgets()) {
            if (names.contains(budget.from().text())
                    || names.contains(budget.to().text())) {
                removals.add(source.removeCode(
                        budget.range().offset(), budget.range().end()));
            }
        }
        return WireEdits.disconnect(
                draft.with(removals), link -> names.contains(link.from()) || names.contains(link.to()));
    }

    /** Changes what follows the colon: an adapter's kind, a processor's file or a POJO's class. */
    public static Draft retarget(Draft draft, String name, String target) {
        Node node = draft.node(name);
        Name old = node.target();
        if (old == null) {
            throw new EditRefused("A channel has no kind, file or class.");
        }
        String written = node.kind() == NodeKind.PROCESSOR ? Quoting.string(target) : Names.qualifiedName(target);
        return draft.with(draft.source().replaceCode(old.range(), written));
    }

    /** Sets the event types that an adapter, an imported channel or a POJO emits. */
    public static Draft emit(Draft draft, String name, List<String> types) {
        Node node = draft.node(name);
        String list = types.stream().map(Names::qualifiedName).collect(Collectors.joining(", "));
        int end = node.range().end();
        if (node.emits().isEmpty()) {
            return types.isEmpty() ? draft : draft.with(draft.source().replaceCode(end, end, " emits " + list));
        }
        int start = types.isEmpty()
                ? endOfSettings(node)
                : node.emits().getFirst().range().offset();
        return draft.with(draft.source().replaceCode(start, end, list));
    }

    /** Where a node's settings end, or would go if it has none. */
    static int endOfSettings(Node node) {
        NetworkSyntax.Settings settings = node.settings();
        Name target = node.target();
        if (settings != null) {
            return settings.range().end();
        }
        return (target == null ? node.name() : target).range().end();
    }
}
