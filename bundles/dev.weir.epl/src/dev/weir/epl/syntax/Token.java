package dev.weir.epl.syntax;

import dev.weir.epl.Range;
import java.util.Locale;

/**
 * A word, literal, symbol or comment.
 *
 * @param type the parser's number for it
 */
public record Token(Kind kind, int type, String text, int offset) {
    /** A word that is a keyword elsewhere is a {@code NAME} where it names something. */
    public enum Kind {
        KEYWORD,
        NAME,
        UNIT,
        NUMBER,
        STRING,
        SYMBOL,
        COMMENT,
        INVALID
    }

    public int end() {
        return offset + text.length();
    }

    public Range range() {
        return new Range(offset, text.length());
    }

    /** Whether this is that keyword or symbol. */
    public boolean is(String keyword) {
        return (kind == Kind.KEYWORD || kind == Kind.SYMBOL) && text.equalsIgnoreCase(keyword);
    }

    /** The text in lower case if this is a keyword or symbol; otherwise empty. */
    String keyword() {
        return kind == Kind.KEYWORD || kind == Kind.SYMBOL ? text.toLowerCase(Locale.ROOT) : "";
    }

    boolean isWord() {
        return kind == Kind.KEYWORD || kind == Kind.NAME || kind == Kind.UNIT;
    }

    Token as(Kind newKind, int newType) {
        return new Token(newKind, newType, text, offset);
    }

    /** A token that the text lacks, and so takes no room in it. */
    Token insertedAt(int position) {
        return new Token(kind, type, "", position);
    }
}
