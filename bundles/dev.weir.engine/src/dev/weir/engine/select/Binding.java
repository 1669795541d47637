package dev.weir.engine.select;

import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import java.util.ArrayList;
import java.util.List;

/** Puts an element of a {@link Delta} into the slots of its streams. */
public final class Binding {
    private final Scope scope;
    private final Frame frame;
    private final int[] slots;

    public Binding(Scope scope, int... slots) {
        this.scope = scope;
        this.frame = scope.frame();
        this.slots = slots.clone();
    }

    public void bind(Object element) {
        frame.element = element;
        if (element instanceof Tuple tuple) {
            for (int stream = 0; stream < slots.length; stream++) {
                frame.slots[slots[stream]] = tuple.get(stream);
            }
        } else {
            frame.slots[slots[0]] = element;
        }
    }

    /** The elements for which the {@code where} condition holds. */
    public List<?> filter(List<?> elements, Condition condition, boolean inserting) {
        if (condition == Condition.ALWAYS || elements.isEmpty()) {
            return elements;
        }
        List<Object> passed = new ArrayList<>(elements.size());
        frame.inserting = inserting;
        for (Object element : elements) {
            bind(element);
            if (scope.holds(condition)) {
                passed.add(element);
            } else {
                scope.statement().refused("where", scope);
            }
        }
        frame.inserting = true;
        return passed;
    }
}
