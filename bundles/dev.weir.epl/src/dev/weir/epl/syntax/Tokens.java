package dev.weir.epl.syntax;

import dev.weir.epl.parser.antlr.lexer.InternalEplLexer;
import dev.weir.epl.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;

/** Cuts text into tokens. It accepts any text, and is cheap enough to colour an editor. */
public final class Tokens {
    private Tokens() {}

    /** Every token but white space, in order. */
    public static List<Token> of(String text) {
        List<Token> lexed = lex(text);
        List<Token> all = new ArrayList<>(lexed.size());
        lexed.stream()
                .filter(token -> token.kind() == Kind.COMMENT || token.is(";"))
                .forEach(all::add);
        statements(lexed).forEach(all::addAll);
        all.removeIf(token -> token.text().isEmpty());
        all.sort(Comparator.comparingInt(Token::offset));
        return all;
    }

    /** The tokens of each statement, retagged, without comments and semicolons. */
    static List<List<Token>> statements(List<Token> lexed) {
        List<List<Token>> statements = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        for (Token token : lexed) {
            if (token.is(";")) {
                statements.add(Keywords.retag(current));
                current.clear();
            } else if (token.kind() != Kind.COMMENT) {
                current.add(token);
            }
        }
        statements.add(Keywords.retag(current));
        statements.removeIf(List::isEmpty);
        return statements;
    }

    static List<Token> lex(String text) {
        List<Token> tokens = new ArrayList<>();
        InternalEplLexer lexer = new InternalEplLexer(new ANTLRStringStream(text));
        for (var next = lexer.nextToken(); next.getType() != InternalEplLexer.EOF; next = lexer.nextToken()) {
            if (next.getType() != InternalEplLexer.RULE_WS) {
                int offset = ((CommonToken) next).getStartIndex();
                String written =
                        text.substring(offset, Math.min(text.length(), ((CommonToken) next).getStopIndex() + 1));
                add(new Token(kindOf(next.getType(), written), next.getType(), written, offset), tokens);
            }
        }
        return tokens;
    }

    /** Splits "10sec" in two. */
    private static void add(Token token, List<Token> tokens) {
        String text = token.text();
        int split = text.length();
        while (token.kind() == Kind.NUMBER && Character.isLetter(text.charAt(split - 1))) {
            split--;
        }
        if (split < text.length() && TimeUnit.named(text.substring(split)) != null) {
            tokens.add(new Token(Kind.NUMBER, token.type(), text.substring(0, split), token.offset()));
            tokens.add(new Token(Kind.NAME, InternalEplLexer.RULE_ID, text.substring(split), token.offset() + split));
        } else {
            tokens.add(token);
        }
    }

    private static Kind kindOf(int type, String text) {
        return switch (type) {
            case InternalEplLexer.RULE_ID -> Kind.NAME;
            case InternalEplLexer.RULE_NUMBER -> Kind.NUMBER;
            case InternalEplLexer.RULE_STRING -> Kind.STRING;
            case InternalEplLexer.RULE_ML_COMMENT, InternalEplLexer.RULE_SL_COMMENT -> Kind.COMMENT;
            case 0, InternalEplLexer.RULE_ANY_OTHER, InternalEplLexer.RULE_UNIT, InternalEplLexer.RULE_KEY_COMMA ->
                Kind.INVALID;
            default -> Character.isLetter(text.charAt(0)) ? Kind.KEYWORD : Kind.SYMBOL;
        };
    }
}
