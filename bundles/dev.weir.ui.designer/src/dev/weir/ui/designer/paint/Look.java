package dev.weir.ui.designer.paint;

import dev.weir.ide.design.LinkId;
import java.util.function.Function;

/** What stands out in one painting of a scene. */
public record Look(Function<String, Emphasis> nodes, Function<LinkId, Emphasis> links) {
    public static final Look PLAIN = new Look(node -> Emphasis.NONE, link -> Emphasis.NONE);

    public Emphasis of(String node) {
        return nodes.apply(node);
    }

    public Emphasis of(LinkId link) {
        return links.apply(link);
    }

    public Look with(LinkId link, Emphasis emphasis) {
        return new Look(nodes, other -> other.equals(link) ? emphasis : of(other));
    }
}
