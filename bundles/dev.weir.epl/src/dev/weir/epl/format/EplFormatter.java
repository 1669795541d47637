package dev.weir.epl.format;

import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Formats EPL. Keywords keep their letter case, and a statement with a syntax error is left as it is. */
public final class EplFormatter {
    private EplFormatter() {}

    public static String format(String text) {
        return TextEdit.apply(text, edits(ModuleSyntax.parse(new SourceFile("", text))));
    }

    /** Edits that change only white space. */
    public static List<TextEdit> edits(ModuleSyntax module) {
        List<Token> tokens = Tokens.of(module.file().text());
        Layout layout = new Layout(module.file().text());
        int next = 0;
        for (ParsedStatement statement : module.statements()) {
            while (next < tokens.size()
                    && tokens.get(next).offset() < statement.range().offset()) {
                addLoose(tokens.get(next++), layout);
            }
            int end = endOf(tokens, next);
            StatementSyntax tree = statement.tree();
            if (statement.error() == null && tree != null) {
                layout.addStatement(pieces(tokens.subList(next, end), tree));
            } else if (next < end) {
                layout.addVerbatim(Range.between(
                        tokens.get(next).offset(), tokens.get(end - 1).end()));
            }
            next = end;
        }
        tokens.subList(next, tokens.size()).forEach(token -> addLoose(token, layout));
        return layout.finish();
    }

    private static void addLoose(Token token, Layout layout) {
        if (token.kind() == Token.Kind.COMMENT) {
            layout.addComment(token.range());
        } else {
            layout.addVerbatim(token.range());
        }
    }

    /** Just after the statement's semicolon, or after its last token if it has none. */
    private static int endOf(List<Token> tokens, int start) {
        int end = start;
        for (int i = start; i < tokens.size(); i++) {
            if (tokens.get(i).is(";")) {
                return i + 1;
            }
            end = tokens.get(i).kind() == Token.Kind.COMMENT ? end : i + 1;
        }
        return end;
    }

    private static List<Piece> pieces(List<Token> tokens, StatementSyntax tree) {
        List<Piece> pieces = new ArrayList<>();
        Leaf previous = null;
        int depth = 0;
        for (Leaf leaf : Leaf.of(tokens, tree)) {
            Range range = leaf.token().range();
            if (leaf.token().kind() == Token.Kind.COMMENT) {
                pieces.add(Piece.comment(range));
                continue;
            }
            pieces.add(
                    previous == null
                            ? new Piece(range, false, false, null, 0)
                            : new Piece(
                                    range,
                                    false,
                                    Spacing.between(previous, leaf),
                                    Breaks.between(previous, leaf),
                                    depth));
            depth += leaf.opens() ? 1 : leaf.closes() ? -1 : 0;
            previous = leaf;
        }
        return pieces;
    }
}
