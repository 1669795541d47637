package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A window whose rows stand in arrival order. */
abstract class SlidingWindow implements DataWindow, History {
    final WindowSite site;
    final RowQueue rows = new RowQueue();

    SlidingWindow(WindowSite site) {
        this.site = site;
    }

    /** Takes out these rows, and returns those that were held in a list that can be added to. */
    final List<Row> delete(List<Row> deleted) {
        List<Row> removed = new ArrayList<>(deleted.size() + 1);
        for (Row row : deleted) {
            if (rows.remove(row)) {
                removed.add(row);
            }
        }
        return removed;
    }

    @Override
    public final Stream<Row> newestFirst(@Nullable Row near) {
        return rows.newestFirst();
    }

    @Override
    public final List<Row> contents() {
        return rows.toList();
    }

    @Override
    public final History history() {
        return this;
    }

    @Override
    public final int size(Row current) {
        return rows.size();
    }

    @Override
    public final Row fromNewest(Row current, int index) {
        return rows.get(rows.size() - 1 - index);
    }

    @Override
    public boolean isBlank() {
        return rows.isEmpty();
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
