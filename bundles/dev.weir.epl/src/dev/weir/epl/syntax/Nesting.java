package dev.weir.epl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures, on tokens, how deep the parser would have to go. */
final class Nesting {
    private static final Set<String> OPENING = Keywords.words("( [ { case");
    private static final Set<String> CLOSING = Keywords.words(") ] } end");
    private static final Set<String> PREFIXES = Keywords.words("not every - +");

    private static final Set<String> IN_TYPES = Keywords.words("< > . , [ ] null");

    private Nesting() {}

    /** The first token that lies deeper than {@link ModuleSyntax#MAX_NESTING}; null if none does. */
    static @Nullable Token tooDeep(List<Token> tokens) {
        // A prefix operator or a type's "<" stays open until the operand after it is complete.
        Deque<Integer> outside = new ArrayDeque<>();
        int base = 0;
        int depth = 0;
        int angles = 0;
        Token previous = Vocabulary.NAME;
        for (Token token : tokens) {
            String keyword = token.keyword();
            if (OPENING.contains(keyword)) {
                outside.push(base);
                outside.push(depth);
                base = ++depth;
            } else if (CLOSING.contains(keyword) && !outside.isEmpty()) {
                depth = outside.pop();
                base = outside.pop();
            } else if (PREFIXES.contains(keyword)) {
                depth++;
            } else if (!keyword.equals("distinct")) {
                depth = base;
            }
            boolean inType = token.isWord() && token.kind() != Token.Kind.KEYWORD || IN_TYPES.contains(keyword);
            angles = !inType
                    ? 0
                    : keyword.equals("<") && previous.isWord()
                            ? angles + 1
                            : keyword.equals(">") ? Math.max(0, angles - 1) : angles;
            if (depth > ModuleSyntax.MAX_NESTING || angles > ModuleSyntax.MAX_NESTING) {
                return token;
            }
            previous = token;
        }
        return null;
    }

    /** The innermost bracket that these tokens leave open; null if there is none. */
    static @Nullable Token unclosed(List<Token> tokens) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            if (OPENING.contains(token.keyword())) {
                open.push(token);
            } else if (CLOSING.contains(token.keyword())) {
                open.poll();
            }
        }
        return open.peek();
    }
}
