package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window whose rows stand in sort order. {@code prev(0, …)} is the first of them. */
abstract class OrderedWindow implements DataWindow {
    final WindowSite site;
    final SortedRows rows;

    private final Evaluator sortKeys;

    OrderedWindow(List<SortKey> order, boolean newestFirst, WindowSite site) {
        this.site = site;
        rows = new SortedRows(order, newestFirst);
        sortKeys = site.compiler().sortKeys(order);
    }

    final void add(Row row) {
        rows.add(row, keysOf(row));
    }

    final @Nullable Object[] keysOf(Row row) {
        return (Object[]) site.evaluate(sortKeys, row);
    }

    @Override
    public List<Row> contents() {
        return rows.toList();
    }

    @Override
    public History history() {
        return rows;
    }

    @Override
    public boolean isBlank() {
        return rows.size() == 0;
    }

    @Override
    public void save(StateWriter out) {
        rows.save(out);
    }

    @Override
    public void restore(StateReader in) {
        rows.restore(in);
    }
}
