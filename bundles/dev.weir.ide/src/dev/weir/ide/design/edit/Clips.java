package dev.weir.ide.design.edit;

import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Copy and paste. A clip is {@code .epn} text, so it passes freely between the designer and any text editor. */
public final class Clips {
    private Clips() {}

    /** @param names the name that each pasted node was given, by its name in the clip */
    public record Pasted(Draft draft, Map<String, String> names) {}

    /** The nodes' declarations with their comments, and the connections among them. */
    public static String copy(Draft draft, Set<String> names) {
        var lines = new ArrayList<>(declarations(draft, names, draft.source()::withOwnComments));
        lines.addAll(connections(draft, names));
        return String.join("\n", lines) + "\n";
    }

    /** Adds a clip's nodes and the connections among them. A node whose name is taken gets a number. */
    public static Pasted paste(Draft draft, String clip) {
        NetworkSyntax syntax = NetworkSyntax.parse(clip);
        if (!syntax.errors().isEmpty() || syntax.nodes().isEmpty()) {
            throw new EditRefused("The clipboard holds no nodes. Copy some here, or their text from an .epn file.");
        }
        Set<String> inNetwork = Names.namesIn(draft.syntax());
        Set<String> taken = Names.namesIn(syntax);
        taken.addAll(inNetwork);
        var names = new LinkedHashMap<String, String>();
        for (Node node : syntax.nodes()) {
            String old = node.name().text();
            String name = inNetwork.contains(old) ? Names.freeName(taken, old) : old;
            taken.add(name);
            names.put(old, name);
        }
        Draft renamed = NodeEdits.rename(Draft.of(syntax), names);
        Set<String> pasted = Set.copyOf(names.values());
        Draft declared =
                NodeEdits.declare(draft, declarations(renamed, pasted, renamed.source()::withAdjacentComments));
        return new Pasted(WireEdits.add(declared, connections(renamed, pasted)), names);
    }

    private static List<String> declarations(Draft draft, Set<String> names, UnaryOperator<Range> extent) {
        Source source = draft.source();
        return draft.syntax().nodes().stream()
                .filter(node -> names.contains(node.name().text()))
                .flatMap(node -> source.lines(extent.apply(node.range())).stream())
                .toList();
    }

    private static List<String> connections(Draft draft, Set<String> names) {
        return Hop.in(draft.syntax()).stream()
                .filter(hop -> names.contains(hop.link().from())
                        && names.contains(hop.link().to()))
                .map(hop -> WireEdits.arrow(hop.link(), WireEdits.brackets(draft.source(), hop)))
                .toList();
    }
}
