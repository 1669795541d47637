package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.rows.RowQueue;
import dev.weir.plan.Access;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A set of rows with any number of indexes on their properties. */
public final class IndexedRows {
    private final RowQueue all = new RowQueue();
    private final Map<Object, RowIndex> byIdentity = new HashMap<>(2);
    private RowIndex[] indexes = {};

    public RowQueue all() {
        return all;
    }

    public void add(Row row) {
        all.add(row);
        for (RowIndex index : indexes) {
            index.add(row);
        }
    }

    public boolean remove(Row row) {
        if (!all.remove(row)) {
            return false;
        }
        for (RowIndex index : indexes) {
            index.remove(row);
        }
        return true;
    }

    /** Adds first, since a row can enter and leave in one step. */
    public void update(List<Row> inserted, List<Row> removed) {
        if (inserted.size() == 1 && removed.size() == 1 && inserted.get(0) != removed.get(0)) {
            replace(removed.get(0), inserted.get(0));
            return;
        }
        for (int i = 0; i < inserted.size(); i++) {
            add(inserted.get(i));
        }
        for (int i = 0; i < removed.size(); i++) {
            remove(removed.get(i));
        }
    }

    public void replace(Row before, Row after) {
        if (!all.remove(before)) {
            add(after);
            return;
        }
        all.add(after);
        for (RowIndex index : indexes) {
            index.replace(before, after);
        }
    }

    /** The hash index on these properties, which is built when first asked for. */
    public RowIndex hashed(List<Access.Path> paths) {
        return index(paths, () -> RowIndex.hashed(paths));
    }

    RowIndex sorted(Access.Path path) {
        return index(path, () -> RowIndex.sorted(path));
    }

    private RowIndex index(Object identity, Supplier<RowIndex> create) {
        return byIdentity.computeIfAbsent(identity, absent -> {
            RowIndex index = create.get();
            all.forEach(index::add);
            indexes = Arrays.copyOf(indexes, indexes.length + 1);
            indexes[indexes.length - 1] = index;
            return index;
        });
    }
}
