package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers rows and releases them together. Each batch takes the place of the one before, which then leaves. */
abstract class BatchWindow implements DataWindow, History, Reason.Source {
    final WindowSite site;
    final RowQueue gathered = new RowQueue();

    private List<Row> released = List.of();
    /** Where {@code prev} last found its row; rows are asked about in order. */
    private int cursor;

    private boolean releasing;

    BatchWindow(WindowSite site) {
        this.site = site;
    }

    /** Whether releasing now would tell the receiver anything. */
    final boolean hasNews() {
        return !gathered.isEmpty() || !released.isEmpty();
    }

    final void release(List<Row> batch, boolean evenIfEmpty) {
        List<Row> before = released;
        released = batch;
        cursor = 0;
        releasing = true;
        try {
            if (evenIfEmpty) {
                site.out().update(batch, before);
            } else {
                site.emit(batch, before);
            }
        } finally {
            releasing = false;
        }
    }

    @Override
    public final List<Row> contents() {
        return releasing && gathered.isEmpty() ? released : gathered.toList();
    }

    @Override
    public final List<Row> passedOn() {
        return released;
    }

    /** How far the batch is from its release, as in "2 of 3 events". */
    String progress() {
        return Reason.count(gathered.size(), "event");
    }

    @Override
    public final @Nullable Reason holdUp(Row event) {
        return gathered.isEmpty() ? null : new Reason("batch", "waiting with " + progress());
    }

    @Override
    public final History history() {
        return this;
    }

    @Override
    public final int size(Row current) {
        return origin(current) < released.size() ? released.size() : 0;
    }

    @Override
    public final Row fromNewest(Row current, int index) {
        return released.get(released.size() - 1 - index);
    }

    @Override
    public final int origin(Row current) {
        for (int tried = 0; tried < released.size(); tried++) {
            if (released.get(cursor) == current) {
                return released.size() - 1 - cursor;
            }
            cursor = (cursor + 1) % released.size();
        }
        return released.size();
    }

    @Override
    public boolean isBlank() {
        return false;
    }

    @Override
    public void save(StateWriter out) {
        gathered.save(out);
        out.write(released);
    }

    @Override
    public void restore(StateReader in) {
        gathered.restore(in);
        released = in.readRows();
    }
}
