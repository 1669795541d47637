package dev.weir.epl.format;

import dev.weir.epl.Range;
import org.jspecify.annotations.Nullable;

/**
 * A token or a comment, and what may stand before it.
 *
 * @param spaced whether a space comes before it when no line break does
 * @param depth how many brackets enclose the gap before it
 */
public record Piece(
        Range range,
        boolean comment,
        boolean spaced,
        @Nullable Break before,
        int depth) {
    public static Piece comment(Range range) {
        return new Piece(range, true, true, null, 0);
    }

    /** Lower ranks break first. */
    int rank() {
        return before == null ? Integer.MAX_VALUE : depth * Break.values().length + before.priority();
    }
}
