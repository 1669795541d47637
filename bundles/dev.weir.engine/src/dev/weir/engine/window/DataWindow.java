package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.Stateful;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides how long a stream's rows are kept, and tells its receiver of each row that enters or leaves. */
public interface DataWindow extends Stateful {
    /** @param deleted rows taken out from outside: by a named window's statements, or by another window of a stack */
    void update(List<Row> arrived, List<Row> deleted);

    /**
     * What it holds now; for a batch window, the rows of the batch that is being gathered, or else of one being
     * released.
     */
    List<Row> contents();

    /** The same, lazily where that can be done. With very many groups, only the group of the given row. */
    default Stream<Row> newestFirst(@Nullable Row near) {
        return contents().reversed().stream();
    }

    /**
     * The rows that its receiver has seen enter and not yet leave. A batch window passes none on until it releases
     * them.
     */
    default List<Row> passedOn() {
        return contents();
    }

    History history();

    /** Whether it behaves as a new window would, so that its group can be forgotten. */
    boolean isBlank();
}
