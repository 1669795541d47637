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
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the generated parser over one statement's tokens, and stops at the first mistake. ANTLR's own recovery would
 * leave holes in the tree; {@link Repair} mends the tokens instead, so every tree is complete. The calls that
 * would build Xtext's node model go to a {@link TreeBuilder}.
 */
final class StatementParser extends InternalEplParser {
    /**
     * @param tree null after a mistake
     * @param reached the position of the token at fault, which is the number of tokens if they ran out
     */
    record Outcome(@Nullable StatementSyntax tree, int reached) {}

    private final TreeBuilder tree;

    private StatementParser(Input input, TreeBuilder tree) {
        super(input, Vocabulary.GRAMMAR);
        this.tree = tree;
    }

    static Outcome parse(List<Token> tokens) {
        Input input = new Input(tokens);
        TreeBuilder tree = new TreeBuilder(tokens);
        try {
            EObject statement = new StatementParser(input, tree).entryRuleStatementSyntax();
            tree.leaveRule();
            return new Outcome((StatementSyntax) statement, tokens.size());
        } catch (Mistake | RecognitionException e) {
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
    protected void newCompositeNode(EObject call) {
        tree.enterRule();
    }

    @Override
    protected void afterParserOrEnumRuleCall() {
        tree.leaveRule();
    }

    @Override
    protected void newLeafNode(org.antlr.runtime.Token token, EObject terminal) {
        tree.consumeToken();
    }

    @Override
    protected EObject createModelElement(AbstractRule rule) {
        return tree.create(rule.getType());
    }

    @Override
    protected EObject createModelElementForParent(AbstractRule rule) {
        return tree.createForCaller(rule.getType());
    }

    @Override
    protected EObject forceCreateModelElement(Action action, EObject current) {
        return tree.create(action.getType());
    }

    @Override
    protected EObject forceCreateModelElementAndSet(Action action, EObject current) {
        EObject outer = tree.create(action.getType());
        tree.assignRule(outer, action.getFeature(), current);
        return outer;
    }

    @Override
    protected EObject forceCreateModelElementAndAdd(Action action, EObject current) {
        return forceCreateModelElementAndSet(action, current);
    }

    @Override
    protected void set(EObject element, String feature, Object value, String rule) {
        tree.assignRule(element, feature, value);
    }

    @Override
    protected void add(EObject element, String feature, Object value, String rule) {
        tree.assignRule(element, feature, value);
    }

    @Override
    protected void setWithLastConsumed(EObject element, String feature, Object value, String rule) {
        tree.assignToken(element, feature, value);
    }

    @Override
    protected void setWithLastConsumed(EObject element, String feature, boolean value, String rule) {
        tree.assignToken(element, feature, value);
    }

    @Override
    protected void addWithLastConsumed(EObject element, String feature, Object value, String rule) {
        tree.assignToken(element, feature, value);
    }

    @Override
    protected void enterRule() {
        // The caller has announced it.
    }

    @Override
    protected void leaveRule() {
        // The caller will announce it.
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
