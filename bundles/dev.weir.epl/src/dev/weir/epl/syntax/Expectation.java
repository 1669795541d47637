package dev.weir.epl.syntax;

import dev.weir.epl.parser.antlr.lexer.InternalEplLexer;
import java.util.ArrayList;
import java.util.List;

/**
 * What may follow some tokens, found by offering the parser each possibility in turn.
 *
 * @param keywords keywords and symbols, in lower case
 */
public record Expectation(boolean name, boolean expression, boolean unit, List<String> keywords) {
    static final Expectation UNKNOWN = new Expectation(false, false, false, List.of());

    private static final List<Token> KEYWORDS = Vocabulary.keywords();
    private static final Token UNIT = new Token(Token.Kind.UNIT, InternalEplLexer.RULE_UNIT, "sec", 0);

    static Expectation after(List<Token> tokens) {
        boolean name = accepts(tokens, Vocabulary.NAME);
        return new Expectation(
                name,
                name && accepts(tokens, Vocabulary.token("null")) && accepts(tokens, Vocabulary.NUMBER),
                accepts(tokens, UNIT),
                KEYWORDS.stream()
                        .filter(keyword -> accepts(tokens, keyword))
                        .map(Token::keyword)
                        .toList());
    }

    private static boolean accepts(List<Token> tokens, Token next) {
        List<Token> longer = new ArrayList<>(tokens);
        longer.add(next.insertedAt(tokens.isEmpty() ? 0 : tokens.getLast().end()));
        return StatementParser.parse(longer).reached() == longer.size();
    }
}
