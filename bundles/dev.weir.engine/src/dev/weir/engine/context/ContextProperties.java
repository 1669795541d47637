package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Context;
import dev.weir.plan.Source;
import org.jspecify.annotations.Nullable;

/** Fills a partition's properties by name, leaving out those that its kind of context does not have. */
record ContextProperties(BaseRow row) {
    void set(String name, @Nullable Object value) {
        int column = row.type().indexOf(name);
        if (column >= 0) {
            row.set(column, value);
        }
    }

    /** Keeps the event that a condition tagged, or each tag of its match. */
    void tag(Context.Condition condition, @Nullable Row cause) {
        if (cause == null || !(condition instanceof Context.Upon upon)) {
            return;
        }
        if (upon.tag() != null) {
            set(upon.tag(), cause);
        } else if (upon.source() instanceof Source.Matches) {
            for (int column = 0; column < cause.type().size(); column++) {
                set(cause.type().property(column).name(), cause.get(column));
            }
        }
    }
}
