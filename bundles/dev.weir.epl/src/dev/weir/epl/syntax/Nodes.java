package dev.weir.epl.syntax;

import dev.weir.epl.Range;
import org.eclipse.emf.ecore.EObject;

/** Says where the parts of a syntax tree stand in their file. */
public final class Nodes {
    private Nodes() {}

    public static Range range(EObject element) {
        return Place.of(element).whole();
    }

    /** The first value of a feature such as {@code "name"}, or the whole element if that feature is not written. */
    public static Range range(EObject element, String feature) {
        return range(element, feature, 0);
    }

    public static Range range(EObject element, String feature, int index) {
        return Place.of(element).of(feature, index);
    }
}
