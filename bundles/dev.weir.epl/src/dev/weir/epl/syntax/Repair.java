package dev.weir.epl.syntax;

import dev.weir.epl.ast.StatementSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses what a half-typed statement lacks, so that the editor still has a tree to ask about. It inserts an empty name
 * or a closing token, or drops a token, whichever lets the parser get furthest.
 */
final class Repair {
    private static final int MOST_EDITS = 12;
    private static final List<Token> FILLERS = Stream.concat(
                    Stream.of(")", "]", "}", "end", "then", "and", "by", "from", "select", "as", "set", "(")
                            .map(Vocabulary::token),
                    Stream.of(Vocabulary.NAME))
            .toList();

    private Repair() {}

    static @Nullable StatementSyntax of(List<Token> statement, int fault, int end) {
        List<Token> tokens = statement;
        int at = fault;
        for (int edits = 0; edits < MOST_EDITS; edits++) {
            List<Token> best = null;
            int bestLeft = Integer.MAX_VALUE;
            for (List<Token> candidate : edits(tokens, at, end)) {
                StatementParser.Outcome outcome = StatementParser.parse(candidate);
                if (outcome.tree() != null) {
                    return outcome.tree();
                }
                int left = candidate.size() - outcome.reached();
                if (left < bestLeft) {
                    best = candidate;
                    bestLeft = left;
                }
            }
            if (best == null || bestLeft > tokens.size() - at) {
                return null;
            }
            tokens = best;
            at = best.size() - bestLeft;
        }
        return null;
    }

    /** In order of preference: a name is the likeliest thing to be missing, unless one was just written. */
    private static List<List<Token>> edits(List<Token> tokens, int at, int end) {
        List<List<Token>> edits = new ArrayList<>();
        int offset = at < tokens.size() ? tokens.get(at).offset() : end;
        boolean afterDot = at > 0 && tokens.get(at - 1).is(".");
        boolean afterName = at > 0 && tokens.get(at - 1).kind() == Token.Kind.NAME;
        List<Token> fillers = new ArrayList<>(FILLERS);
        if (!afterName) {
            Collections.rotate(fillers, 1);
        }
        for (Token filler : fillers) {
            List<Token> longer = new ArrayList<>(tokens);
            longer.add(at, filler.insertedAt(afterDot ? tokens.get(at - 1).end() : offset));
            edits.add(longer);
        }
        if (at < tokens.size() && tokens.size() > 1) {
            List<Token> shorter = new ArrayList<>(tokens);
            shorter.remove(at);
            edits.add(shorter);
        }
        return edits;
    }
}
