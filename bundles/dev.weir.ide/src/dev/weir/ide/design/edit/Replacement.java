package dev.weir.ide.design.edit;

import dev.weir.epl.Range;

/** Puts {@code text} in place of the characters from {@code start} up to {@code end}. */
public record Replacement(int start, int end, String text) {
    static Replacement of(Range range, String text) {
        return new Replacement(range.offset(), range.end(), text);
    }

    static Replacement insertion(int offset, String text) {
        return new Replacement(offset, offset, text);
    }

    public int length() {
        return end - start;
    }
}
