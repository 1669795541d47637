package dev.weir.engine.store;

import dev.weir.api.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one step does to a store's rows. Both lists are in the order of the changes. */
final class Changes {
    final List<Row> entering = new ArrayList<>(1);
    final List<Row> leaving = new ArrayList<>(1);

    /** For each entering row, the one that it is an update of, or null. */
    final List<@Nullable Row> replaced = new ArrayList<>(1);

    static Changes inserting(Row row) {
        Changes changes = new Changes();
        changes.add(null, row);
        return changes;
    }

    /** One row's fate: inserted if there was none before, deleted if there is none after. */
    void add(@Nullable Row before, @Nullable Row after) {
        if (before != null) {
            leaving.add(before);
        }
        if (after != null) {
            entering.add(after);
            replaced.add(before);
        }
    }

    boolean isEmpty() {
        return entering.isEmpty() && leaving.isEmpty();
    }
}
