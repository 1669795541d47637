package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Passes on, in one step, the events inside an event. They are copies, since operators tell rows apart by identity. */
final class ContainedRows implements Consumer<Row> {
    private final int parentSlot;
    private final Evaluator rows;
    private final Scope scope;
    private final Receiver out;

    ContainedRows(Source.Contained plan, Scope scope, Receiver out) {
        this.parentSlot = plan.parent().slot();
        this.rows = scope.compiler().value(plan.rows());
        this.scope = scope;
        this.out = out;
    }

    @Override
    public void accept(Row parent) {
        scope.frame().slots[parentSlot] = parent;
        List<Row> inside = new ArrayList<>();
        for (Object item : Sequences.view(rows.require(scope.frame()))) {
            if (item instanceof BaseRow row) {
                inside.add(row.copy());
            }
        }
        if (!inside.isEmpty()) {
            out.update(inside, List.of());
        }
    }
}
