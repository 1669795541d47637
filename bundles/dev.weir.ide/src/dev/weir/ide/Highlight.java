package dev.weir.ide;

import dev.weir.epl.Range;

/** A stretch of text that has a colour of its own. */
public record Highlight(Range range, Style style) {
    /** What the text is. The editor's theme picks the colour. */
    public enum Style {
        KEYWORD,
        COMMENT,
        STRING,
        NUMBER,
        ANNOTATION,
        /** A {@code ?} parameter. */
        PARAMETER,
        /** An event type, a stream, a named window, a table or a Java class. */
        TYPE,
        /** A property, a column or a setting. */
        PROPERTY,
        /** A stream's alias or a pattern's tag. */
        ALIAS,
        VARIABLE,
        FUNCTION,
        /** A data window, or an adapter's kind. */
        WINDOW,
        /** A node of a network. */
        NODE
    }
}
