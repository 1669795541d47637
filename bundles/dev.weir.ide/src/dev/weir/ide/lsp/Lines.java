package dev.weir.ide.lsp;

import dev.weir.epl.Range;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;

/** Converts between offsets and the protocol's lines and UTF-16 columns, both counted from 0. */
final class Lines {
    private final String text;
    private final int[] starts;

    Lines(String text) {
        this.text = text;
        this.starts = IntStream.rangeClosed(0, text.length())
                .filter(offset -> offset == 0 || endsLine(offset - 1))
                .toArray();
    }

    private boolean endsLine(int offset) {
        char c = text.charAt(offset);
        return c == '\n' || c == '\r' && !text.startsWith("\n", offset + 1);
    }

    /** A position past the end of its line means the end of that line. */
    int offset(Position position) {
        if (position.getLine() >= starts.length) {
            return text.length();
        }
        int line = Math.max(0, position.getLine());
        return starts[line] + Math.clamp(position.getCharacter(), 0, lengthOf(line));
    }

    /** Without the line's ending. */
    int lengthOf(int line) {
        int end = line + 1 < starts.length ? starts[line + 1] : text.length();
        while (end > starts[line] && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return end - starts[line];
    }

    Position position(int offset) {
        int clamped = Math.clamp(offset, 0, text.length());
        int found = Arrays.binarySearch(starts, clamped);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line, clamped - starts[line]);
    }

    org.eclipse.lsp4j.Range range(Range range) {
        return new org.eclipse.lsp4j.Range(position(range.offset()), position(range.end()));
    }

    Range range(org.eclipse.lsp4j.Range range) {
        int start = offset(range.getStart());
        return new Range(start, Math.max(0, offset(range.getEnd()) - start));
    }
}
