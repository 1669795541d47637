package dev.weir.ide;

import dev.weir.epl.Range;

/**
 * One proposal.
 *
 * @param detail a few words for the same line, such as a type; may be empty
 * @param documentation Markdown; may be empty
 * @param replace the part of the word that is already typed
 * @param snippet what to insert, in the Language Server Protocol's snippet syntax, of which only {@code ${1:text}} and
 *     {@code $0} are used. A number that comes twice marks linked fields. See {@link Snippet}
 */
public record Completion(String label, Kind kind, String detail, String documentation, Range replace, String snippet) {
    /** In the order in which proposals are listed. */
    public enum Kind {
        PROPERTY,
        SETTING,
        VALUE,
        ALIAS,
        VARIABLE,
        NODE,
        STATEMENT,
        TYPE,
        CLASS,
        FILE,
        ADAPTER,
        WINDOW,
        FUNCTION,
        KEYWORD,
        TEMPLATE
    }
}
