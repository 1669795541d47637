package dev.weir.epl.format;

import dev.weir.epl.Range;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays out a file of either language. It changes only the white space between tokens and comments, so it cannot lose a
 * comment or change a meaning. Add the file's statements and the comments between them, in order.
 */
public final class Layout {
    private final String text;
    private final String newline;
    private final List<TextEdit> edits = new ArrayList<>();
    private int position;
    private boolean started;
    private boolean afterComment;

    public Layout(String text) {
        this.text = text;
        this.newline = newlineOf(text);
        this.position = text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** The line ending that a text uses. */
    public static String newlineOf(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    /** A comment between statements. It stays at the end of its line, or on a line of its own. */
    public void addComment(Range comment) {
        separate(comment.offset(), true);
        position = comment.end();
        afterComment = true;
    }

    public void addStatement(List<Piece> pieces) {
        separate(pieces.getFirst().range().offset(), false);
        position = pieces.getFirst().range().end();
        int[] columns = LineBreaker.columns(text, pieces);
        for (int i = 1; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            String flat = piece.spaced() ? " " : "";
            replaceGap(
                    piece.range().offset(),
                    columns[i] == LineBreaker.NO_BREAK ? flat : newline + " ".repeat(columns[i]));
            position = piece.range().end();
        }
        afterComment = false;
    }

    /** A statement that could not be read, which is left as it is. */
    public void addVerbatim(Range statement) {
        separate(statement.offset(), false);
        position = statement.end();
        afterComment = false;
    }

    public List<TextEdit> finish() {
        boolean endsInNewline = position > 0 && text.charAt(position - 1) == '\n';
        replaceGap(text.length(), started && !endsInNewline ? newline : "");
        return List.copyOf(edits);
    }

    private void separate(int start, boolean comment) {
        int newlines = Math.min(2, Gaps.newlines(text, position, start));
        String sameLine = comment || afterComment ? " " : newline;
        replaceGap(start, !started ? "" : newlines == 0 ? sameLine : newline.repeat(newlines));
        started = true;
    }

    private void replaceGap(int end, String whiteSpace) {
        if (end - position != whiteSpace.length() || !text.startsWith(whiteSpace, position)) {
            edits.add(new TextEdit(new Range(position, end - position), whiteSpace));
        }
    }
}
