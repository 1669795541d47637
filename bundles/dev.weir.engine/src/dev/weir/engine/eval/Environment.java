package dev.weir.engine.eval;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** What a statement shares with others: the clock, and the variables and tables that its partition can see. */
public interface Environment {
    long nowMs();

    Variable variable(String name);

    @Nullable
    Row tableRow(String table, Object key);
}
