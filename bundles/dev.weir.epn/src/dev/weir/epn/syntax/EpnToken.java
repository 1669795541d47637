package dev.weir.epn.syntax;

import dev.weir.epl.Range;
import dev.weir.epn.parser.antlr.internal.InternalEpnLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * A word, literal, symbol or comment of a network's text.
 *
 * @param type the parser's number for it
 * @param startsLine whether only white space and comments come before it on its line
 */
public record EpnToken(Kind kind, int type, String text, Range range, boolean startsLine) {
    public enum Kind {
        KEYWORD,
        NAME,
        NUMBER,
        STRING,
        SYMBOL,
        COMMENT
    }

    /** Splits any text at all; white space is left out. */
    public static List<EpnToken> scan(String text) {
        InternalEpnLexer lexer = new InternalEpnLexer(new ANTLRStringStream(text));
        List<EpnToken> tokens = new ArrayList<>();
        boolean startsLine = true;
        int offset = 0;
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            int end = Math.min(text.length(), ((CommonToken) token).getStopIndex() + 1);
            String word = text.substring(offset, end);
            if (token.getType() == InternalEpnLexer.RULE_WS) {
                startsLine |= word.contains("\n") || word.contains("\r");
            } else {
                Kind kind = kindOf(token.getType(), word);
                tokens.add(new EpnToken(kind, token.getType(), word, new Range(offset, end - offset), startsLine));
                startsLine &= kind == Kind.COMMENT;
            }
            offset = end;
        }
        return tokens;
    }

    public boolean is(String keywordOrSymbol) {
        return text.equals(keywordOrSymbol);
    }

    private static Kind kindOf(int type, String word) {
        return switch (type) {
            case InternalEpnLexer.RULE_ID -> Kind.NAME;
            case InternalEpnLexer.RULE_NUMBER -> Kind.NUMBER;
            case InternalEpnLexer.RULE_STRING -> Kind.STRING;
            case InternalEpnLexer.RULE_ML_COMMENT, InternalEpnLexer.RULE_SL_COMMENT -> Kind.COMMENT;
            default -> Quoting.KEYWORDS.contains(word) ? Kind.KEYWORD : Kind.SYMBOL;
        };
    }
}
