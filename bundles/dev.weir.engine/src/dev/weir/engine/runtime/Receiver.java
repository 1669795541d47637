package dev.weir.engine.runtime;

import dev.weir.api.Row;
import java.util.List;

/** The next operator in a statement. It must not change the lists, but may keep them. */
@FunctionalInterface
public interface Receiver {
    void update(List<Row> inserted, List<Row> removed);
}
