package dev.weir.epn.syntax;

import dev.weir.epl.Range;
import java.util.List;

/**
 * The right-hand side of a setting.
 *
 * @param text a string without its quotes and escapes; a number without underscores, then a space and its unit if it
 *     has one; a list's elements with commas between them
 * @param elements empty unless this is a list
 */
public record Value(Kind kind, String text, List<Value> elements, Range range) {
    public enum Kind {
        STRING,
        WORD,
        NUMBER,
        /** A number with a unit. */
        QUANTITY,
        LIST
    }

    /** Whether the value is only known once {@code ${NAME}} has been looked up. */
    public boolean hasPlaceholder() {
        return text.contains("${");
    }
}
