package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.state.Stateful;
import java.util.List;

/** A source that has rows of its own, without a window. */
public interface HoldingSource extends Stateful {
    List<Row> contents();
}
