package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.rows.RowQueue;
import dev.weir.plan.Access;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A set of rows with any number of indexes on their properties. */
public final class IndexedRows {
    /** Null while the rows' owner lists them. */
    private @Nullable RowQueue all = new RowQueue();

    private Supplier<List<Row>> ownersList = List::of;
    private final Map<Object, RowIndex> byIdentity = new HashMap<>(2);
    private RowIndex[] indexes = {};

    /** Spares this a queue of its own until {@link #all} is called, for an owner that has the same rows in arrival order. */
    public void relyOn(Supplier<List<Row>> byArrival) {
        ownersList = byArrival;
        all = null;
    }

    /** In arrival order, for a caller that scans them again and again. */
    public RowQueue all() {
        if (all == null) {
            all = new RowQueue();
            ownersList.get().forEach(all::add);
        }
        return all;
    }

    /** In arrival order. */
    public List<Row> toList() {
        return all == null ? ownersList.get() : all.toList();
    }

    public void add(Row row) {
        if (all != null) {
            all.add(row);
        }
        for (RowIndex index : indexes) {
            index.add(row);
        }
    }

    public void remove(Row row) {
        if (all == null || all.remove(row)) {
            for (RowIndex index : indexes) {
                index.remove(row);
            }
        }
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
        if (all != null) {
            all.remove(before);
            all.add(after);
        }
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
            toList().forEach(index::add);
            indexes = Arrays.copyOf(indexes, indexes.length + 1);
            indexes[indexes.length - 1] = index;
            return index;
        });
    }
}
