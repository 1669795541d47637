package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Source;
import dev.weir.plan.library.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the events inside an event. They are copies, since operators tell rows apart by identity. */
public final class ContainedRows {
    private final int parentSlot;
    private final Evaluator nested;
    private final boolean selected;
    private final Scope scope;

    public ContainedRows(Source.Contained plan, Scope scope) {
        this.parentSlot = plan.parent().slot();
        this.nested = scope.compiler().value(plan.nested());
        this.selected = scope.compiler().once("selected", plan, plan::isSelected);
        this.scope = scope;
    }

    /** Null if the parent does not count as a step. As in Esper, one with an empty array does, unless there is a {@code select}. */
    public @Nullable List<Row> of(Row parent) {
        scope.frame().slots[parentSlot] = parent;
        Object arrays = nested.get(scope.frame());
        List<Row> inside = new ArrayList<>();
        for (Object item : Lists.flatten(arrays)) {
            if (item instanceof BaseRow row) {
                inside.add(row.copy());
            }
        }
        return arrays == null || selected && inside.isEmpty() ? null : inside;
    }

    /** Passes them on in one step. */
    void forward(Row parent, Receiver out) {
        List<Row> inside = of(parent);
        if (inside != null) {
            out.update(inside, List.of());
        }
    }
}
