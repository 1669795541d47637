package dev.weir.epl.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.service.GrammarProvider;

/** Loads a generated Xtext grammar by hand, because a Guice injector would add to every command's start. */
public final class Grammars {
    private Grammars() {}

    /**
     * The grammar of this qualified name.
     *
     * @param model the grammar's model, whose bundle also holds the grammar
     */
    public static GrammarProvider load(String name, EPackage model) {
        ResourceSet resources = new ResourceSetImpl();
        for (EPackage each : List.of(XtextPackage.eINSTANCE, EcorePackage.eINSTANCE, model)) {
            resources.getPackageRegistry().put(each.getNsURI(), each);
        }
        String path = "/" + name.replace('.', '/') + ".xtextbin";
        Resource resource = new BinaryResourceImpl(URI.createURI("classpath:" + path));
        resources.getResources().add(resource);
        try (InputStream in = model.getClass().getResourceAsStream(path)) {
            resource.load(in, Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException("The grammar " + name + " is missing from this build", e);
        }
        // EMF resolves lazily, which is not safe once several threads parse.
        EcoreUtil.resolveAll(resource);
        return new GrammarProvider(name, null) {
            @Override
            public Grammar getGrammar(Object requestor) {
                return (Grammar) resource.getContents().getFirst();
            }
        };
    }
}
