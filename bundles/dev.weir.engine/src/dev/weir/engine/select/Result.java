package dev.weir.engine.select;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** An output row, with its {@code order by} keys as they were when it was built. */
record Result(Row row, @Nullable Object[] sortKeys) {
    void save(StateWriter out) {
        out.write(row);
        out.write(sortKeys);
    }

    static Result restore(StateReader in) {
        return new Result(in.readRow(), (Object[]) in.readNonNull());
    }
}
