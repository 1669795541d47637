package dev.weir.engine.runtime;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** A named window or table, as a place to insert into. */
public interface Store {
    void insert(Row row, Scope from);

    /** The row with this primary key; only tables have one. */
    default @Nullable Row find(Object key) {
        return null;
    }

    /** Whether a query that inserts, updates or deletes returns those rows. A named window does and a table does not. */
    boolean answersWithChangedRows();
}
