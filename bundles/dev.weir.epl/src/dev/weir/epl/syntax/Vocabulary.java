package dev.weir.epl.syntax;

import dev.weir.epl.ast.AstPackage;
import dev.weir.epl.parser.antlr.lexer.InternalEplLexer;
import dev.weir.epl.services.EplGrammarAccess;
import java.util.List;
import org.eclipse.xtext.GrammarUtil;

/** The grammar, loaded once, and tokens to offer its parser. */
final class Vocabulary {
    static final EplGrammarAccess GRAMMAR =
            new EplGrammarAccess(Grammars.load("dev.weir.epl.Epl", AstPackage.eINSTANCE));
    static final Token NAME = new Token(Token.Kind.NAME, InternalEplLexer.RULE_ID, "x", 0);
    static final Token NUMBER = new Token(Token.Kind.NUMBER, InternalEplLexer.RULE_NUMBER, "1", 0);

    private Vocabulary() {}

    /** One token for each keyword and symbol, in alphabetical order. */
    static List<Token> keywords() {
        return GrammarUtil.getAllKeywords(GRAMMAR.getGrammar()).stream()
                .sorted()
                .map(Vocabulary::token)
                .toList();
    }

    static Token token(String keyword) {
        return Tokens.lex(keyword).getFirst();
    }
}
