package dev.weir.epn.syntax;

import dev.weir.epl.syntax.Grammars;
import dev.weir.epn.ast.AstPackage;
import dev.weir.epn.ast.Network;
import dev.weir.epn.parser.antlr.internal.InternalEpnParser;
import dev.weir.epn.services.EpnGrammarAccess;
import java.util.Iterator;
import java.util.List;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.antlr.IUnorderedGroupHelper;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.jspecify.annotations.Nullable;

/** Runs the generated parser over one declaration's tokens, and remembers where it first stumbled. */
final class DeclarationParser extends InternalEpnParser {
    private static final EpnGrammarAccess GRAMMAR =
            new EpnGrammarAccess(Grammars.load("dev.weir.epn.Epn", AstPackage.eINSTANCE));

    private int fault = -1;

    /**
     * @param tree null after a mistake
     * @param fault the position of the token at fault, which is the number of tokens if they ran out
     */
    record Outcome(@Nullable Network tree, int fault) {}

    private DeclarationParser(List<EpnToken> tokens) {
        super(new XtextTokenStream(new Feed(tokens.iterator()), Token.DEFAULT_CHANNEL), GRAMMAR);
        setSemanticModelBuilder(new StructureOnly());
        setNodeModelBuilder(new NodeModelBuilder());
        setUnorderedGroupHelper(new IUnorderedGroupHelper.Null());
    }

    static Outcome parse(List<EpnToken> tokens) {
        DeclarationParser parser = new DeclarationParser(tokens);
        try {
            return new Outcome((Network) parser.parse().getRootASTElement(), tokens.size());
        } catch (RecognitionException | RuntimeException e) {
            if (parser.fault < 0) {
                throw new IllegalStateException("The parser failed", e);
            }
            return new Outcome(null, Math.min(parser.fault, tokens.size()));
        }
    }

    @Override
    public void recover(IntStream input, RecognitionException cause) {
        throw stumble(cause.index);
    }

    @Override
    protected Object recoverFromMismatchedToken(IntStream input, int type, BitSet follow) {
        throw stumble(input.index());
    }

    @Override
    protected void registerRules(Grammar grammar) {
        // Indexing the grammar costs more than parsing, and only hidden tokens need the index.
    }

    @Override
    protected void appendAllTokens() {
        // The feed has no hidden tokens to append.
    }

    private RuntimeException stumble(int token) {
        fault = fault < 0 ? token : fault;
        return new IllegalArgumentException("Syntax error");
    }

    /** Builds the tree's shape and flags. {@link Parts} reads names and literals from the text, with their ranges. */
    private static final class StructureOnly extends DefaultEcoreElementFactory {
        @Override
        public void set(EObject object, String feature, Object value, String rule, INode node) {
            if (value instanceof EObject || value instanceof Boolean) {
                object.eSet(object.eClass().getEStructuralFeature(feature), value);
            }
        }

        @Override
        @SuppressWarnings("unchecked")
        public void add(EObject object, String feature, Object value, String rule, INode node) {
            if (value instanceof EObject) {
                ((List<Object>) object.eGet(object.eClass().getEStructuralFeature(feature))).add(value);
            }
        }
    }

    private record Feed(Iterator<EpnToken> tokens) implements TokenSource {
        @Override
        public Token nextToken() {
            if (!tokens.hasNext()) {
                return Token.EOF_TOKEN;
            }
            EpnToken token = tokens.next();
            CommonToken next = new CommonToken(token.type(), token.text());
            next.setStartIndex(token.range().offset());
            next.setStopIndex(token.range().end() - 1);
            return next;
        }

        @Override
        public String getSourceName() {
            return "declaration";
        }
    }
}
