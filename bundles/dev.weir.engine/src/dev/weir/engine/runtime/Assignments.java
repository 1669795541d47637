package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Assignment;
import dev.weir.plan.Update;
import java.util.List;

/** Carries out {@code set} clauses. */
public final class Assignments {
    private Assignments() {}

    public static void toVariables(List<Assignment> assignments, Scope scope) {
        assignments.forEach(assignment -> toVariable((Assignment.ToVariable) assignment, scope));
    }

    /** A changed copy of the row, which is left in its slot. It no longer stands for the object that was sent. */
    public static BaseRow update(Update update, Row row, int slot, Scope scope) {
        BaseRow copy = ((BaseRow) row).copy();
        copy.setSource(null);
        scope.frame().slots[slot] = copy;
        scope.frame().slots[update.initialSlot()] = row;
        for (Assignment assignment : update.assignments()) {
            switch (assignment) {
                case Assignment.ToColumn column ->
                    copy.setExact(
                            column.column(),
                            scope.compiler().value(column.value()).get(scope.frame()));
                case Assignment.ToVariable variable -> toVariable(variable, scope);
            }
        }
        return copy;
    }

    private static void toVariable(Assignment.ToVariable assignment, Scope scope) {
        scope.partition()
                .variable(assignment.variable())
                .set(scope.compiler().value(assignment.value()).get(scope.frame()));
    }
}
