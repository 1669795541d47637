package dev.weir.plan;

import java.util.List;

/**
 * A stream's data windows. Their expressions find the event in the source's slot.
 *
 * @param groupBy the keys of {@code #groupwin}
 * @param union whether a row is kept while any window holds it, rather than while all do
 */
public record Windows(List<Expr> groupBy, List<Window> stack, boolean union) implements Node {
    public static final Windows NONE = new Windows(List.of(), List.of(), false);

    public static Windows of(Window window) {
        return new Windows(List.of(), List.of(window), false);
    }
}
