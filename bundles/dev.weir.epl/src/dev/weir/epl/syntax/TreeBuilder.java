package dev.weir.epl.syntax;

import dev.weir.epl.Range;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.TypeRef;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.jspecify.annotations.Nullable;

/**
 * Builds a statement's tree as the parser enters and leaves the grammar's rules, and notes the {@link Place} of each
 * element. Xtext's own node model has a node for every rule that is entered, which is fifteen for an operand. Names lose
 * their backticks; literals stay as written, for the analyzer to judge.
 */
final class TreeBuilder {
    private final List<Token> tokens;
    private int consumed;
    // For each open rule, outermost first: its first token, and the place of the element that it has made, if any.
    private int[] starts = new int[64];
    private @Nullable Place[] places = new Place[64];
    private int innermost = -1;

    TreeBuilder(List<Token> tokens) {
        this.tokens = tokens;
    }

    void enterRule() {
        if (++innermost == starts.length) {
            starts = Arrays.copyOf(starts, 2 * innermost);
            places = Arrays.copyOf(places, 2 * innermost);
        }
        starts[innermost] = consumed;
    }

    void consumeToken() {
        consumed++;
    }

    void leaveRule() {
        finishElement(innermost--);
    }

    /** The innermost rule's element from here on. One that it has made before ends here. */
    EObject create(TypeRef type) {
        finishElement(innermost);
        return create(type, innermost);
    }

    /** The element of the rule that called the innermost. */
    EObject createForCaller(TypeRef type) {
        return create(type, innermost - 1);
    }

    /** Sets or adds what the innermost rule has read. */
    void assignRule(EObject element, String feature, Object value) {
        assign(element, feature, value, rangeFrom(starts[innermost]));
    }

    void assignToken(EObject element, String feature, Object value) {
        assign(element, feature, value, rangeFrom(consumed - 1));
    }

    private EObject create(TypeRef type, int rule) {
        EObject element = EcoreUtil.create((EClass) type.getClassifier());
        places[rule] = new Place(element);
        return element;
    }

    private void finishElement(int rule) {
        Place place = places[rule];
        if (place != null) {
            place.attach(rangeFrom(starts[rule]));
            places[rule] = null;
        }
    }

    @SuppressWarnings("unchecked") // The grammar gives a list only values of its type.
    private void assign(EObject element, String name, Object value, Range range) {
        EStructuralFeature feature = element.eClass().getEStructuralFeature(name);
        if (feature.isMany()) {
            ((InternalEList<Object>) element.eGet(feature)).addUnique(converted(value));
        } else {
            element.eSet(feature, converted(value));
        }
        placeOf(element).add(name, range);
    }

    private Place placeOf(EObject element) {
        for (int rule = innermost; rule >= 0; rule--) {
            Place place = places[rule];
            if (place != null && place.getTarget() == element) {
                return place;
            }
        }
        return Place.of(element);
    }

    private Range rangeFrom(int firstToken) {
        return Range.between(
                tokens.get(firstToken).offset(), tokens.get(consumed - 1).end());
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
