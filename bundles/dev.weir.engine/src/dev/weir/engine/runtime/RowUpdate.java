package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Assignment;
import dev.weir.plan.Update;

/** The compiled {@code set} clause of an update. */
public final class RowUpdate {
    private final Update plan;
    private final int slot;
    private final Scope scope;
    private final Assignment[] assignments;
    private final Evaluator[] values;

    public RowUpdate(Update plan, int slot, Scope scope) {
        this.plan = plan;
        this.slot = slot;
        this.scope = scope;
        assignments = plan.assignments().toArray(Assignment[]::new);
        values = plan.assignments().stream()
                .map(assignment -> scope.compiler().value(assignment.value()))
                .toArray(Evaluator[]::new);
    }

    /** A changed copy of the row, which is left in its slot. It no longer stands for the object that was sent. */
    public BaseRow apply(Row row) {
        Frame frame = scope.frame();
        BaseRow copy = ((BaseRow) row).copy();
        copy.setSource(null);
        frame.slots[slot] = copy;
        frame.slots[plan.initialSlot()] = row;
        for (int i = 0; i < assignments.length; i++) {
            Object value = values[i].get(frame);
            if (assignments[i] instanceof Assignment.ToColumn target) {
                copy.setExact(target.column(), value);
            } else {
                scope.partition()
                        .variable(((Assignment.ToVariable) assignments[i]).variable())
                        .set(value);
            }
        }
        return copy;
    }
}
