package dev.weir.engine.runtime;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** One partition's copy of a named window or table. A row that is inserted here goes nowhere else. */
public interface Store extends Target {
    /** The row with this primary key; only tables have one. */
    default @Nullable Row find(Object key) {
        return null;
    }

    /** Whether a query that inserts, updates or deletes returns those rows. A named window does and a table does not. */
    boolean answersWithChangedRows();
}
