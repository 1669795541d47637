package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import java.util.List;
import java.util.function.Supplier;

/** The history of a window that has no quick way to its nth row. */
record ListHistory(Supplier<List<Row>> newestFirst) implements History {
    @Override
    public int size(Row current) {
        return newestFirst.get().size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return newestFirst.get().get(index);
    }
}
