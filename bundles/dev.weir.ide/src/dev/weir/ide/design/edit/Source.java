package dev.weir.ide.design.edit;

import dev.weir.epl.Range;
import dev.weir.epn.syntax.NetworkSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The lines, comments and spacing of a network's text, and replacements that respect them. */
final class Source {
    private final String text;
    private final String newline;
    private final Comments comments;

    /** The end of each declaration, by its start. */
    private final NavigableMap<Integer, Integer> declarations = new TreeMap<>();

    Source(NetworkSyntax syntax) {
        text = syntax.text();
        newline = text.contains("\r\n") ? "\r\n" : "\n";
        comments = new Comments(text);
        Stream.of(
                        Stream.ofNullable(syntax.header()).map(NetworkSyntax.Header::range),
                        syntax.nodes().stream().map(NetworkSyntax.Node::range),
                        syntax.wires().stream().map(NetworkSyntax.Wire::range),
                        syntax.budgets().stream().map(NetworkSyntax.Budget::range))
                .flatMap(ranges -> ranges)
                .forEach(range -> declarations.put(range.offset(), range.end()));
    }

    String newline() {
        return newline;
    }

    Comments comments() {
        return comments;
    }

    String at(Range range) {
        return text.substring(range.offset(), range.end());
    }

    /** A line break, and the indentation of the line that holds this offset. */
    String breakLike(int offset) {
        int start = lineStart(offset);
        return newline + text.substring(start, skipBlanks(start));
    }

    boolean beginsLine(int offset) {
        return skipBlanks(lineStart(offset)) == offset;
    }

    /** Replaces the code in a stretch of text. Comments in it are kept, ahead of the new code. */
    Replacement replaceCode(int start, int end, String code) {
        var kept = new StringBuilder();
        String pendingBreak = "";
        for (Range comment : comments.between(start, end)) {
            kept.append(pendingBreak).append(' ').append(at(comment));
            pendingBreak = at(comment).startsWith("//") ? breakLike(end) : "";
        }
        if (kept.isEmpty()) {
            return keepingWordsApart(start, end, code);
        }
        boolean lineEndsHere = code.isEmpty() ? endsLine(skipBlanks(end)) : code.startsWith(newline);
        kept.append(lineEndsHere ? "" : pendingBreak).append(code);
        return keepingWordsApart(start, end, kept.substring(start == 0 || isBlank(start - 1) ? 1 : 0));
    }

    Replacement replaceCode(Range range, String code) {
        return replaceCode(range.offset(), range.end(), code);
    }

    /** Removes the code in a stretch of text, and its line if nothing else stands there. Comments are kept. */
    Replacement removeCode(int start, int end) {
        return comments.between(start, end).isEmpty() ? remove(start, end) : replaceCode(start, end, "");
    }

    /** Removes a stretch of text, comments and all, and its line if nothing else stands there. */
    Replacement remove(int start, int end) {
        int next = skipBlanks(end);
        if (beginsLine(start) && endsLine(next)) {
            return new Replacement(lineStart(start), afterLineBreak(next), "");
        }
        return keepingWordsApart(start, next, "");
    }

    /** Adds lines below the one on which a declaration ends. */
    Replacement addBelow(Range declaration, List<String> lines) {
        String lineBreak = breakLike(declaration.offset());
        var added = new StringBuilder();
        lines.forEach(line -> added.append(line.isEmpty() ? newline : lineBreak + line));
        return Replacement.insertion(nextFreeLineEnd(declaration.end()), added.toString());
    }

    Replacement addAtEnd(List<String> lines) {
        boolean midLine = !text.isEmpty() && !endsLine(text.length() - 1);
        return Replacement.insertion(text.length(), (midLine ? newline : "") + String.join(newline, lines) + newline);
    }

    /** A declaration with the comments after it, if it has its line to itself. */
    Range withTrailingComments(Range declaration) {
        int end = declaration.end();
        while (comments.startingAt(skipBlanks(end)).isPresent()) {
            end = comments.startingAt(skipBlanks(end)).orElseThrow().end();
        }
        return beginsLine(declaration.offset()) && endsLine(skipBlanks(end))
                ? Range.between(declaration.offset(), end)
                : declaration;
    }

    /**
     * A declaration with the comments that are about it alone: those after it, and those directly above it and in line
     * with it, unless they head a run of declarations.
     */
    Range withOwnComments(Range declaration) {
        Range line = withTrailingComments(declaration);
        int lineEnd = skipBlanks(line.end());
        boolean standsAlone = beginsLine(line.offset())
                && endsLine(lineEnd)
                && !declarations.containsKey(skipBlanks(afterLineBreak(lineEnd)));
        return standsAlone ? withAdjacentComments(declaration) : line;
    }

    /** A declaration with the comments after it and directly above it, whatever they are about. */
    Range withAdjacentComments(Range declaration) {
        return Range.between(
                topOfCommentsAbove(declaration.offset()),
                withTrailingComments(declaration).end());
    }

    boolean opensFile(Range range) {
        return text.substring(0, range.offset()).isBlank();
    }

    /** The lines of a stretch of text, without the indentation of its first. */
    List<String> lines(Range range) {
        String indent = breakLike(range.offset()).substring(newline.length());
        var lines = new ArrayList<String>();
        at(range).lines().forEach(line -> lines.add(line.startsWith(indent) ? line.substring(indent.length()) : line));
        return lines;
    }

    private Replacement keepingWordsApart(int start, int end, String code) {
        String before = text.substring(Math.max(0, start - 1), start);
        String after = text.substring(end, Math.min(text.length(), end + 1));
        String spaced = (runTogether(before, code.isEmpty() ? after : code) ? " " : "") + code;
        return new Replacement(start, end, runTogether(code, after) ? spaced + " " : spaced);
    }

    private static boolean runTogether(String left, String right) {
        return !left.isEmpty()
                && !right.isEmpty()
                && Character.isJavaIdentifierPart(left.charAt(left.length() - 1))
                && Character.isJavaIdentifierPart(right.charAt(0));
    }

    private int topOfCommentsAbove(int offset) {
        return comments.before(offset)
                .filter(comment -> beginsLine(comment.offset()) && endsLine(skipBlanks(comment.end())))
                .filter(comment -> afterLineBreak(skipBlanks(comment.end())) == lineStart(offset))
                .filter(comment -> breakLike(comment.offset()).equals(breakLike(offset)))
                .map(comment -> topOfCommentsAbove(comment.offset()))
                .orElse(offset);
    }

    /** The first end of a line from here on that is inside no comment and no declaration. */
    private int nextFreeLineEnd(int from) {
        int offset = from;
        while (!endsLine(offset)) {
            offset = comments.startingAt(offset).map(Range::end).orElse(declarations.getOrDefault(offset, offset + 1));
        }
        return offset;
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > 0 && !endsLine(start - 1)) {
            start--;
        }
        return start;
    }

    private int afterLineBreak(int lineEnd) {
        return Math.min(text.length(), lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1));
    }

    private int skipBlanks(int from) {
        int offset = from;
        while (offset < text.length() && isBlank(offset)) {
            offset++;
        }
        return offset;
    }

    private boolean isBlank(int offset) {
        return text.charAt(offset) == ' ' || text.charAt(offset) == '\t';
    }

    private boolean endsLine(int offset) {
        return offset == text.length() || text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }
}
