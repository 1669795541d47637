package dev.weir.epn.syntax;

import dev.weir.epl.Range;
import dev.weir.epl.format.Break;
import dev.weir.epl.format.Layout;
import dev.weir.epl.format.Piece;
import dev.weir.epl.format.TextEdit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Formats a network: one declaration to a line, and settings one to a line where they do not fit on one. */
public final class NetworkFormatter {
    private static final Set<String> NO_SPACE_BEFORE = Set.of(",", ")", "]", ":", ".");
    private static final Set<String> NO_SPACE_AFTER = Set.of("(", "[", "@", ".");

    private NetworkFormatter() {}

    /** Edits that change only white space. A declaration with a syntax error is left as it is. */
    public static List<TextEdit> format(String text) {
        NetworkSyntax syntax = NetworkSyntax.parse(text);
        List<EpnToken> tokens = EpnToken.scan(text);
        Layout layout = new Layout(text);
        int next = 0;
        for (List<EpnToken> declaration : Declarations.split(tokens)) {
            Range range = Range.between(
                    declaration.getFirst().range().offset(),
                    declaration.getLast().range().end());
            while (tokens.get(next).range().offset() < range.offset()) {
                layout.addComment(tokens.get(next++).range());
            }
            int first = next;
            while (next < tokens.size() && range.contains(tokens.get(next).range())) {
                next++;
            }
            if (syntax.errors().stream().anyMatch(error -> range.contains(error.range()))) {
                layout.addVerbatim(range);
            } else {
                layout.addStatement(pieces(tokens.subList(first, next)));
            }
        }
        tokens.subList(next, tokens.size()).forEach(comment -> layout.addComment(comment.range()));
        return layout.finish();
    }

    private static List<Piece> pieces(List<EpnToken> tokens) {
        List<Piece> pieces = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>();
        EpnToken previous = tokens.getFirst();
        for (EpnToken token : tokens) {
            if (token.kind() == EpnToken.Kind.COMMENT) {
                pieces.add(Piece.comment(token.range()));
                continue;
            }
            // The declaration's own gaps count as deep, so that its settings are broken up first.
            int depth = open.isEmpty() ? 1 : open.size();
            pieces.add(new Piece(
                    token.range(),
                    false,
                    isSpaced(previous, token),
                    breakBetween(previous, token, open.peek()),
                    depth));
            if (token.is("(") || token.is("[")) {
                open.push(token.text());
            } else if (token.is(")") || token.is("]")) {
                open.pop();
            }
            previous = token;
        }
        return pieces;
    }

    private static boolean isSpaced(EpnToken previous, EpnToken token) {
        if (token.is("(") || token.is("[")) {
            return previous.is("with") || previous.is("=") || previous.is(",");
        }
        return !NO_SPACE_BEFORE.contains(token.text()) && !NO_SPACE_AFTER.contains(previous.text());
    }

    private static @Nullable Break breakBetween(EpnToken previous, EpnToken token, @Nullable String bracket) {
        if (token.is(")")) {
            return previous.is("(") ? null : Break.CLOSE;
        } else if (previous.is("(")) {
            return Break.OPEN;
        } else if (previous.is(",")) {
            return "(".equals(bracket) ? Break.ITEM : Break.LIST;
        }
        return token.is("->") ? Break.ARROW : null;
    }
}
