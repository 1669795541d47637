package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.index.HeldRows;
import dev.weir.engine.index.IndexedRows;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.StreamRunner;
import dev.weir.engine.store.Table;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;

/** One stream of a join: the rows that it holds, and those that came and went in the current step. */
final class Side {
    final int slot;
    final IndexedRows rows;
    final boolean keepsRows;
    final List<Row> inserted = new ArrayList<>();
    final List<Row> removed = new ArrayList<>();

    private final Scope scope;

    /** A table is read in place, so its filter is applied here. */
    private final Condition filter;

    Side(Stream stream, Scope scope) {
        this.scope = scope;
        slot = stream.slot();
        Table table = Table.readBy(stream, scope);
        if (table != null) {
            rows = table.rows();
            filter = scope.compiler().condition(((Source.Store) stream.source()).filter());
            keepsRows = false;
            return;
        }
        StreamRunner runner = new StreamRunner(stream, scope, Subscription.Phase.MAIN, (entered, left) -> {
            append(entered, inserted);
            append(stream.unidirectional() ? List.of() : left, removed);
        });
        filter = Condition.ALWAYS;
        keepsRows = !stream.unidirectional() && (stream.holdsRows() || stream.source() instanceof Source.Matches);
        HeldRows held = new HeldRows(runner::passedOn);
        rows = held.rows();
        if (keepsRows) {
            scope.addPart(held, stream.source(), stream.windows(), stream.stage(), "join");
        }
    }

    /** Puts a candidate into the frame; false if it is not one of this stream's rows after all. */
    boolean bind(Row row) {
        scope.frame().slots[slot] = row;
        return filter == Condition.ALWAYS || scope.holds(filter);
    }

    void applyStep() {
        if (keepsRows) {
            rows.update(inserted, removed);
        }
    }

    /** Unlike {@code addAll}, this makes no array on the way. */
    private static void append(List<Row> rows, List<Row> to) {
        for (int i = 0; i < rows.size(); i++) {
            to.add(rows.get(i));
        }
    }
}
