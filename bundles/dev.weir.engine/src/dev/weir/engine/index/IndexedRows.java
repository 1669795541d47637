package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.rows.RowQueue;
import dev.weir.plan.Access;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A set of rows with any number of indexes on their properties. */
public final class IndexedRows {
    private final RowQueue all = new RowQueue();
    private final Map<Object, RowIndex> indexes = new LinkedHashMap<>(2);

    public RowQueue all() {
        return all;
    }

    public void add(Row row) {
        all.add(row);
        for (RowIndex index : indexes.values()) {
            index.add(row);
        }
    }

    public boolean remove(Row row) {
        if (!all.remove(row)) {
            return false;
        }
        for (RowIndex index : indexes.values()) {
            index.remove(row);
        }
        return true;
    }

    /** Adds first, since a row can enter and leave in one step. */
    public void update(List<Row> inserted, List<Row> removed) {
        inserted.forEach(this::add);
        removed.forEach(this::remove);
    }

    /** The hash index on these properties, which is built when first asked for. */
    public RowIndex hashed(List<Access.Path> paths) {
        return index(paths, () -> RowIndex.hashed(paths));
    }

    RowIndex sorted(Access.Path path) {
        return index(path, () -> RowIndex.sorted(path));
    }

    private RowIndex index(Object identity, Supplier<RowIndex> create) {
        return indexes.computeIfAbsent(identity, absent -> {
            RowIndex index = create.get();
            all.forEach(index::add);
            return index;
        });
    }
}
