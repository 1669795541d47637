package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.state.Stateful;
import java.util.List;

/** Derives other rows from those of a stream's window. */
public interface Stage extends Receiver, Stateful {
    /** Takes in what a named window already held when the statement started. */
    void preload(List<Row> rows);

    List<Row> contents();
}
