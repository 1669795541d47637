package dev.weir.engine.runtime;

import dev.weir.api.Row;

/** A place to insert rows into. */
public interface Target {
    void insert(Row row, Scope from);
}
