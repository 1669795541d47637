package dev.weir.ide.design.edit;

import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import dev.weir.ide.design.LinkId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Edits of connections. They ask nothing about event types, which is the wiring rules' job, and remove no comment. */
public final class WireEdits {
    private WireEdits() {}

    public static Draft connect(Draft draft, LinkId link) {
        refuseDuplicate(draft, link);
        return add(draft, List.of(arrow(link, "")));
    }

    /** Removes connections. A chain that loses one from its middle becomes two chains. */
    public static Draft disconnect(Draft draft, Predicate<LinkId> doomed) {
        return cut(draft, hop -> doomed.test(hop.link()));
    }

    /** Moves one end of a connection. What is picked in brackets is kept unless the source changes. */
    public static Draft reconnect(Draft draft, LinkId old, LinkId moved) {
        if (old.equals(moved)) {
            return draft;
        }
        refuseDuplicate(draft, moved);
        return moveHops(draft, old, moved);
    }

    /** Routes a connection through a node: {@code a -> b} becomes {@code a -> node -> b}. */
    public static Draft insert(Draft draft, LinkId link, String node) {
        var entry = new LinkId(link.from(), node);
        refuseDuplicate(draft, entry);
        refuseDuplicate(draft, new LinkId(node, link.to()));
        if (link.touches(node)) {
            throw new EditRefused("'" + node + "' is already an end of that connection.");
        }
        int target = hopsOf(draft, link).getFirst().to().range().offset();
        return moveHops(draft.with(Replacement.insertion(target, Names.name(node) + " -> ")), link, entry);
    }

    /** Sets what a connection picks in brackets, each as it is to be written. None means the source's usual output. */
    public static Draft select(Draft draft, LinkId link, List<String> selectors) {
        Hop first = hopsOf(draft, link).getFirst();
        Draft single = cut(draft, hop -> hop.link().equals(link) && !hop.equals(first));
        NetworkSyntax.End from = hopsOf(single, link).getFirst().from();
        String brackets = selectors.isEmpty() ? "" : "[" + String.join(", ", selectors) + "]";
        return single.with(single.source()
                .replaceCode(from.node().range().end(), from.range().end(), brackets));
    }

    static String arrow(LinkId link, String brackets) {
        return Names.name(link.from()) + brackets + " -> " + Names.name(link.to());
    }

    /** A hop's brackets, without any comments between its selectors. */
    static String brackets(Source source, Hop hop) {
        List<String> selectors = hop.from().selectors().stream()
                .map(selector -> source.at(selector.range()))
                .toList();
        return selectors.isEmpty() ? "" : "[" + String.join(", ", selectors) + "]";
    }

    /** Adds lines below the last connection; the first ones go below the nodes, after a blank line. */
    static Draft add(Draft draft, List<String> lines) {
        NetworkSyntax syntax = draft.syntax();
        if (lines.isEmpty()) {
            return draft;
        } else if (!syntax.wires().isEmpty()) {
            return draft.with(draft.source().addBelow(syntax.wires().getLast().range(), lines));
        } else if (syntax.nodes().isEmpty()) {
            return draft.with(draft.source().addAtEnd(lines));
        }
        List<String> paragraph = Stream.concat(Stream.of(""), lines.stream()).toList();
        return draft.with(draft.source().addBelow(syntax.nodes().getLast().range(), paragraph));
    }

    private static Draft moveHops(Draft draft, LinkId old, LinkId moved) {
        boolean sameSource = old.from().equals(moved.from());
        boolean sameTarget = old.to().equals(moved.to());
        Source source = draft.source();
        var inPlace = new ArrayList<Replacement>();
        var newLines = new ArrayList<String>();
        for (Hop hop : Hop.of(draft.syntax(), old)) {
            if (sameSource && hop.isLast()) {
                inPlace.add(Replacement.of(hop.to().node().range(), Names.name(moved.to())));
            } else if (sameTarget && hop.isFirst()) {
                inPlace.add(source.replaceCode(hop.from().range(), Names.name(moved.from())));
            } else {
                newLines.add(arrow(moved, sameSource ? brackets(source, hop) : ""));
            }
        }
        return disconnect(add(draft.with(inPlace), newLines), old::equals);
    }

    private static Draft cut(Draft draft, Predicate<Hop> doomed) {
        var replacements = new ArrayList<Replacement>();
        for (Wire wire : draft.syntax().wires()) {
            replacements.addAll(cut(draft.source(), wire, doomed));
        }
        return draft.with(replacements);
    }

    private static List<Replacement> cut(Source source, Wire wire, Predicate<Hop> doomed) {
        Range whole = wire.range();
        List<Hop> kept = Hop.in(wire).stream().filter(doomed.negate()).toList();
        if (kept.isEmpty()) {
            return List.of(source.removeCode(whole.offset(), whole.end()));
        }
        var replacements = new ArrayList<Replacement>();
        if (!kept.getFirst().isFirst()) {
            replacements.add(source.replaceCode(
                    whole.offset(), kept.getFirst().from().range().offset(), ""));
        }
        for (int i = 1; i < kept.size(); i++) {
            if (kept.get(i).index() > kept.get(i - 1).index() + 1) {
                replacements.add(source.replaceCode(
                        kept.get(i - 1).to().node().range().end(),
                        kept.get(i).from().range().offset(),
                        source.breakLike(whole.offset())));
            }
        }
        if (!kept.getLast().isLast()) {
            replacements.add(
                    source.replaceCode(kept.getLast().to().node().range().end(), whole.end(), ""));
        }
        return replacements;
    }

    private static List<Hop> hopsOf(Draft draft, LinkId link) {
        List<Hop> hops = Hop.of(draft.syntax(), link);
        if (hops.isEmpty()) {
            throw new EditRefused("'" + link.from() + "' is not connected to '" + link.to() + "'.");
        }
        return hops;
    }

    private static void refuseDuplicate(Draft draft, LinkId link) {
        if (!Hop.of(draft.syntax(), link).isEmpty()) {
            throw new EditRefused("'" + link.from() + "' is already connected to '" + link.to() + "'.");
        }
    }
}
