package dev.weir.epl.syntax;

import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.parser.antlr.internal.InternalEplParser;
import java.util.Iterator;
import java.util.List;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.TokenSource;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.antlr.IUnorderedGroupHelper;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the generated parser over one statement's tokens, and stops at the first mistake. ANTLR's own recovery would
 * leave holes in the tree; {@link Repair} mends the tokens instead, so every tree is complete.
 */
final class StatementParser extends InternalEplParser {
    /**
     * @param tree null after a mistake
     * @param reached the position of the token at fault, which is the number of tokens if they ran out
     */
    record Outcome(@Nullable StatementSyntax tree, int reached) {}

    private StatementParser(Input input) {
        super(input, Vocabulary.GRAMMAR);
        setSemanticModelBuilder(new TreeFactory());
        setNodeModelBuilder(new NodeModelBuilder());
        setUnorderedGroupHelper(new IUnorderedGroupHelper.Null());
    }

    static Outcome parse(List<Token> tokens) {
        Input input = new Input(tokens);
        try {
            return new Outcome(
                    (StatementSyntax) new StatementParser(input).parse().getRootASTElement(), tokens.size());
        } catch (WrappedException | RecognitionException e) {
            Throwable cause = e;
            while (!(cause instanceof Mistake)) {
                cause = cause.getCause();
                if (cause == null) {
                    throw new IllegalStateException("The parser failed", e);
                }
            }
            return new Outcome(null, Math.min(input.furthest, tokens.size()));
        }
    }

    @Override
    public void recover(IntStream input, RecognitionException cause) {
        throw new Mistake();
    }

    @Override
    protected Object recoverFromMismatchedToken(IntStream input, int type, BitSet follow) {
        throw new Mistake();
    }

    @Override
    protected void registerRules(Grammar grammar) {
        // Only hidden tokens need that index, and building it for each statement takes as long as parsing does.
    }

    @Override
    protected void appendAllTokens() {
        // There are no hidden tokens, and those after a mistake belong in no tree.
    }

    private static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mistake() {
            super(null, null, false, false);
        }
    }

    /** Remembers the furthest token looked at: all before it can begin a statement, so that one is at fault. */
    private static final class Input extends XtextTokenStream {
        private int furthest;

        Input(List<Token> tokens) {
            super(new Feed(tokens.iterator()), org.antlr.runtime.Token.DEFAULT_CHANNEL);
        }

        @Override
        public org.antlr.runtime.Token LT(int distance) {
            var token = super.LT(distance);
            furthest = Math.max(furthest, index() + distance - 1);
            return token;
        }

        /** The text of the root node, which nothing reads. */
        @Override
        public String toString() {
            return "";
        }
    }

    private record Feed(Iterator<Token> tokens) implements TokenSource {
        @Override
        public org.antlr.runtime.Token nextToken() {
            if (!tokens.hasNext()) {
                return org.antlr.runtime.Token.EOF_TOKEN;
            }
            Token token = tokens.next();
            CommonToken next = new CommonToken(
                    token.kind() == Token.Kind.INVALID ? RULE_ANY_OTHER : token.type(),
                    token.kind() == Token.Kind.KEYWORD ? token.keyword() : token.text());
            next.setStartIndex(token.offset());
            next.setStopIndex(token.end() - 1);
            return next;
        }

        @Override
        public String getSourceName() {
            return "statement";
        }
    }
}
