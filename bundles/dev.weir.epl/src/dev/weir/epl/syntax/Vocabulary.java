package dev.weir.epl.syntax;

import dev.weir.epl.ast.AstPackage;
import dev.weir.epl.parser.antlr.lexer.InternalEplLexer;
import dev.weir.epl.services.EplGrammarAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.service.GrammarProvider;

/** The grammar, loaded once. It is wired by hand because a Guice injector would add to every command's start. */
final class Vocabulary {
    static final EplGrammarAccess GRAMMAR = load();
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

    private static EplGrammarAccess load() {
        ResourceSet resources = new ResourceSetImpl();
        for (var model : List.of(XtextPackage.eINSTANCE, EcorePackage.eINSTANCE, AstPackage.eINSTANCE)) {
            resources.getPackageRegistry().put(model.getNsURI(), model);
        }
        Resource resource = new BinaryResourceImpl(URI.createURI("classpath:/dev/weir/epl/Epl.xtextbin"));
        resources.getResources().add(resource);
        try (InputStream in = Vocabulary.class.getResourceAsStream("/dev/weir/epl/Epl.xtextbin")) {
            resource.load(in, Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException("The EPL grammar is missing from this build", e);
        }
        // EMF resolves lazily, which is not safe once several threads parse.
        EcoreUtil.resolveAll(resource);
        return new EplGrammarAccess(new GrammarProvider("dev.weir.epl.Epl", null) {
            @Override
            public Grammar getGrammar(Object requestor) {
                return (Grammar) resource.getContents().getFirst();
            }
        });
    }
}
