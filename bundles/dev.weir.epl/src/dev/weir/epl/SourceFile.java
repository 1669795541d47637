package dev.weir.epl;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A text, and the name under which diagnostics report it. */
public final class SourceFile {
    private final String name;
    private final String text;
    private final int[] lineStarts;

    public SourceFile(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(offset -> offset == 0 || endsLine(text, offset - 1))
                .toArray();
    }

    private static boolean endsLine(String text, int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r' && !text.startsWith("\n", offset + 1);
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int columnAt(int offset) {
        return offset - lineStarts[lineAt(offset) - 1] + 1;
    }

    @Override
    public String toString() {
        return name;
    }
}
