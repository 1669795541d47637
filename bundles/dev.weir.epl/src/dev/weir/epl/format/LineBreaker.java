package dev.weir.epl.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Breaks one statement into lines. What fits stays on one line; what does not is split at its outermost breaks, and
 * each part is treated in the same way. A break that the author made at an allowed place is kept, and so counts as not
 * fitting. That makes formatting idempotent.
 */
final class LineBreaker {
    static final int WIDTH = 120;
    static final int NO_BREAK = -1;
    private static final int INDENT = 4;

    private final Gaps gaps;
    private final List<Piece> pieces;
    /** For each piece, the column at which it starts a new line, or {@link #NO_BREAK}. */
    private final int[] columns;

    private LineBreaker(String text, List<Piece> statement) {
        this.gaps = new Gaps(text, statement);
        this.pieces = withBreaksAroundComments(statement, gaps);
        this.columns = IntStream.range(0, pieces.size()).map(i -> NO_BREAK).toArray();
    }

    static int[] columns(String text, List<Piece> statement) {
        LineBreaker breaker = new LineBreaker(text, statement);
        breaker.lay(0, statement.size(), 0);
        return breaker.columns;
    }

    /** A comment on a line of its own is indented like the token that it describes. */
    private static List<Piece> withBreaksAroundComments(List<Piece> statement, Gaps gaps) {
        List<Piece> pieces = new ArrayList<>(statement);
        for (int i = pieces.size() - 2; i > 0; i--) {
            Piece next = pieces.get(i + 1);
            if (pieces.get(i).comment() && gaps.newlinesBefore(i) > 0) {
                boolean ownLine = gaps.newlinesBefore(i + 1) > 0;
                Break before = next.before() == Break.CLOSE && ownLine ? Break.OPEN : next.before();
                pieces.set(i, new Piece(pieces.get(i).range(), true, true, before, next.depth()));
                if (!ownLine) {
                    pieces.set(i + 1, new Piece(next.range(), next.comment(), true, null, next.depth()));
                }
            }
        }
        return pieces;
    }

    private void lay(int from, int to, int column) {
        if (fits(from, to, column)) {
            return;
        }
        int rank = IntStream.range(from + 1, to)
                .map(i -> pieces.get(i).rank())
                .min()
                .orElse(Integer.MAX_VALUE);
        if (rank == Integer.MAX_VALUE) {
            IntStream.range(from + 1, to).filter(this::mustBreak).forEach(i -> columns[i] = column + INDENT);
            return;
        }
        int lineStart = from;
        int lineColumn = column;
        for (int i = from + 1; i < to; i++) {
            Break kind = pieces.get(i).before();
            if (kind == null || pieces.get(i).rank() != rank) {
                continue;
            }
            if (!kind.fills() || !fits(lineStart, nextAtRank(i, to, rank), lineColumn)) {
                lay(lineStart, i, lineColumn);
                lineStart = i;
                lineColumn = column + kind.indent() * INDENT;
                columns[i] = lineColumn;
            }
        }
        lay(lineStart, to, lineColumn);
    }

    private int nextAtRank(int after, int to, int rank) {
        int next = after + 1;
        while (next < to && pieces.get(next).rank() != rank) {
            next++;
        }
        return next;
    }

    /** Comments take no room: moving code about would not shorten them. */
    private boolean fits(int from, int to, int column) {
        int width = column;
        for (int i = from; i < to; i++) {
            Piece piece = pieces.get(i);
            width += piece.comment() ? 0 : piece.range().length() + (i > from && piece.spaced() ? 1 : 0);
            if (width > WIDTH || i > from && mustBreak(i)) {
                return false;
            }
        }
        return true;
    }

    private boolean mustBreak(int i) {
        Piece piece = pieces.get(i);
        return gaps.newlinesBefore(i) > 0
                && (piece.before() != null
                        || piece.comment()
                        || pieces.get(i - 1).comment());
    }
}
