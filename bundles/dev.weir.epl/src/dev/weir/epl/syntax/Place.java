package dev.weir.epl.syntax;

import dev.weir.epl.Range;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;

/** Where an element of a syntax tree, and each value that was assigned to it, stand in their file. */
final class Place extends AdapterImpl {
    private record Part(String feature, Range range) {}

    private final List<Part> parts = new ArrayList<>(2);
    private Range whole = new Range(0, 0);

    Place(EObject element) {
        target = element;
    }

    static Place of(EObject element) {
        return (Place) element.eAdapters().getFirst();
    }

    void add(String feature, Range range) {
        parts.add(new Part(feature, range));
    }

    /** Called once the element is filled, since one with an adapter makes a notification of each change. */
    void attach(Range range) {
        whole = range;
        target.eAdapters().add(this);
    }

    Range whole() {
        return whole;
    }

    /** The whole element, if the feature has no such value. */
    Range of(String feature, int index) {
        int earlier = 0;
        for (Part part : parts) {
            if (part.feature().equals(feature) && earlier++ == index) {
                return part.range();
            }
        }
        return whole;
    }
}
