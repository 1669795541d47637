package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.state.Stateful;
import java.util.List;

/** A source that has rows of its own, without a window. */
public interface HoldingSource extends Stateful {
    List<Row> contents();

    /** The rows that a statement which starts now must take as having entered, since it will hear them leave. */
    default List<Row> passedOn() {
        return contents();
    }
}
