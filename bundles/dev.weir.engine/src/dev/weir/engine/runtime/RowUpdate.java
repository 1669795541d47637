package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Assignment;
import dev.weir.plan.Source;
import dev.weir.plan.Update;

/** The compiled {@code set} clause of an update. */
public final class RowUpdate {
    private final Update plan;
    private final int slot;
    private final Frame frame;
    private final Projection[] assignments;

    /** @param target the source of the rows that are changed */
    public RowUpdate(Update plan, Source target, Scope scope) {
        this.plan = plan;
        slot = target.slot();
        frame = scope.frame();
        assignments = plan.assignments().stream()
                .map(assignment -> compile(assignment, target, scope))
                .toArray(Projection[]::new);
    }

    private static Projection compile(Assignment assignment, Source target, Scope scope) {
        return switch (assignment) {
            case Assignment.ToColumn column -> scope.compiler().assignment(target.type(), column);
            case Assignment.ToVariable variable -> {
                Evaluator value = scope.compiler().value(variable.value());
                yield (frame, row) ->
                        scope.partition().variable(variable.variable()).set(value.get(frame));
            }
        };
    }

    /** A changed copy of the row, which is left in its slot. It no longer stands for the object that was sent. */
    public BaseRow apply(Row row) {
        BaseRow copy = ((BaseRow) row).copy();
        copy.setSource(null);
        frame.slots[slot] = copy;
        frame.slots[plan.initialSlot()] = row;
        for (Projection assignment : assignments) {
            assignment.write(frame, copy);
        }
        return copy;
    }
}
