package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.List;
import java.util.function.Supplier;

/** A statement's own indexed copy of what one of its streams holds. */
public final class HeldRows implements Stateful {
    private final IndexedRows rows = new IndexedRows();
    private final Supplier<List<Row>> initial;

    /** @param initial what the stream already holds when this starts afresh */
    public HeldRows(Supplier<List<Row>> initial) {
        this.initial = initial;
    }

    public IndexedRows rows() {
        return rows;
    }

    @Override
    public void start() {
        // A pattern may have matched, and been copied here, while the stream started.
        rows.toList().forEach(rows::remove);
        initial.get().forEach(rows::add);
    }

    @Override
    public void save(StateWriter out) {
        out.write(rows.toList());
    }

    @Override
    public void restore(StateReader in) {
        in.readRows().forEach(rows::add);
    }
}
