package dev.weir.ide.design.edit;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import dev.weir.ide.design.LinkId;
import java.util.List;
import java.util.stream.IntStream;

/** One arrow of a chain: {@code a -> b -> c} has two. */
public record Hop(Wire wire, int index) {
    public static List<Hop> in(NetworkSyntax syntax) {
        return syntax.wires().stream().flatMap(wire -> in(wire).stream()).toList();
    }

    static List<Hop> in(Wire wire) {
        return IntStream.range(0, wire.ends().size() - 1)
                .mapToObj(index -> new Hop(wire, index))
                .toList();
    }

    public static List<Hop> of(NetworkSyntax syntax, LinkId link) {
        return in(syntax).stream().filter(hop -> hop.link().equals(link)).toList();
    }

    public End from() {
        return wire.ends().get(index);
    }

    public End to() {
        return wire.ends().get(index + 1);
    }

    public LinkId link() {
        return new LinkId(from().node().text(), to().node().text());
    }

    boolean isFirst() {
        return index == 0;
    }

    boolean isLast() {
        return index == wire.ends().size() - 2;
    }
}
