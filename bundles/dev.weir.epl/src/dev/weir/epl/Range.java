package dev.weir.epl;

/** A stretch of text. */
public record Range(int offset, int length) {
    public static Range between(int offset, int end) {
        return new Range(offset, end - offset);
    }

    public int end() {
        return offset + length;
    }

    /** Whether a cursor at this offset is in the range or at either end of it. */
    public boolean touches(int cursor) {
        return offset <= cursor && cursor <= end();
    }

    public boolean contains(Range other) {
        return offset <= other.offset && other.end() <= end();
    }

    public String in(String text) {
        return text.substring(offset, end());
    }
}
