package dev.weir.epn;

import dev.weir.api.EventType;
import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.plan.network.Flow;
import java.util.List;

/**
 * One arrow in the text, between two declared nodes.
 *
 * @param flows what passes along it, as far as that is known
 */
public record Link(End from, End to, List<Flow> flows) {
    public String source() {
        return from.node().text();
    }

    public String target() {
        return to.node().text();
    }

    /** From the start of one end to the end of the other's name. */
    public Range range() {
        return new Range(
                from.range().offset(), to.node().range().end() - from.range().offset());
    }

    public List<EventType> types() {
        return flows.stream().map(Flow::type).distinct().toList();
    }
}
