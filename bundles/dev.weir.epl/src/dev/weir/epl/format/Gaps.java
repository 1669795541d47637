package dev.weir.epl.format;

import java.util.List;

/** The white space between a statement's pieces, as the author wrote it. */
record Gaps(String text, List<Piece> pieces) {
    int newlinesBefore(int piece) {
        return newlines(
                text,
                pieces.get(piece - 1).range().end(),
                pieces.get(piece).range().offset());
    }

    static int newlines(String text, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\r' && !text.startsWith("\n", i + 1)) {
                count++;
            }
        }
        return count;
    }
}
