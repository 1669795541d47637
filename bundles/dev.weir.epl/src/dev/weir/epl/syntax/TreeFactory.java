package dev.weir.epl.syntax;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;

/** Fills the model. Names lose their backticks; literals stay as written, for the analyzer to judge. */
final class TreeFactory extends DefaultEcoreElementFactory {
    @Override
    public void set(EObject object, String feature, Object value, String rule, INode node) {
        object.eSet(object.eClass().getEStructuralFeature(feature), converted(value));
    }

    @Override
    @SuppressWarnings("unchecked")
    public void add(EObject object, String feature, Object value, String rule, INode node) {
        var list = (InternalEList<Object>) object.eGet(object.eClass().getEStructuralFeature(feature));
        list.addUnique(converted(value));
    }

    private static Object converted(Object value) {
        return switch (value) {
            case AntlrDatatypeRuleToken empty when empty.getText() == null -> "";
            case AntlrDatatypeRuleToken dotted ->
                dotted.getText().indexOf('`') >= 0
                        ? dotted.getText().replace("`", "")
                        : dotted.getText().replace(" ", "");
            case org.antlr.runtime.Token token ->
                token.getText().startsWith("`") ? token.getText().replace("`", "") : token.getText();
            default -> value;
        };
    }
}
