package dev.weir.engine.store;

import dev.weir.api.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one step does to a store's rows. Both lists are in the order of the changes. */
final class Changes {
    List<Row> entering = List.of();
    List<Row> leaving = List.of();
    /** A lone row that was found needs no second list to leave in. */
    private List<Row> found = List.of();

    /** For each entering row, the one that it is an update of; null while that is the leaving row in the same place. */
    private @Nullable List<@Nullable Row> replaced;

    static Changes inserting(Row row) {
        Changes changes = new Changes();
        changes.add(null, row);
        return changes;
    }

    /** Empties this for another step, which has found these rows. */
    void begin(List<Row> rows) {
        found = rows;
        entering = List.of();
        leaving = List.of();
        replaced = null;
    }

    /** One row's fate: inserted if there was none before, deleted if there is none after. */
    void add(@Nullable Row before, @Nullable Row after) {
        if (replaced == null && (before == null || after == null)) {
            replaced = new ArrayList<>(leaving);
        }
        if (before != null) {
            leaving = found.size() == 1 && found.get(0) == before ? found : with(leaving, before);
        }
        if (after != null) {
            entering = with(entering, after);
            if (replaced != null) {
                replaced.add(before);
            }
        }
    }

    /** The row that the one entering at this place is an update of, or null. */
    @Nullable
    Row replaced(int place) {
        return replaced == null ? leaving.get(place) : replaced.get(place);
    }

    /** Most steps change one row, which needs no array. */
    static List<Row> with(List<Row> rows, Row row) {
        if (rows.isEmpty()) {
            return List.of(row);
        }
        List<Row> longer = rows.size() == 1 ? new ArrayList<>(rows) : rows;
        longer.add(row);
        return longer;
    }

    boolean isEmpty() {
        return entering.isEmpty() && leaving.isEmpty();
    }
}
