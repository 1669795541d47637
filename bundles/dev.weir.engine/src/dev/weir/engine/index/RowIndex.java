package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.engine.filter.Dimension;
import dev.weir.engine.filter.Interval;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.RowQueue;
import dev.weir.plan.Access;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rows by a key, in arrival order within each key. A key with one row holds it without a queue. */
public final class RowIndex {
    private final Function<Row, Object> keyOf;
    private final Buckets buckets;

    private RowIndex(Function<Row, Object> keyOf, Buckets buckets) {
        this.keyOf = keyOf;
        this.buckets = buckets;
    }

    static RowIndex hashed(List<Access.Path> paths) {
        Dimension[] properties = paths.stream().map(Dimension.OfProperty::new).toArray(Dimension[]::new);
        if (properties.length == 1) {
            Access.Path path = paths.getFirst();
            int column = path.columns().getFirst();
            return new RowIndex(
                    path.isColumn() ? row -> Key.of(row.get(column)) : row -> Key.of(properties[0].keyOf(row)),
                    path.type() instanceof Scalar type && type.isWhole()
                            ? new Buckets.ByWholeNumber()
                            : new Buckets.Hashed());
        }
        return new RowIndex(
                row -> {
                    @Nullable Object[] values = new Object[properties.length];
                    Arrays.setAll(values, i -> properties[i].keyOf(row));
                    return Key.ofAll(values);
                },
                new Buckets.Hashed());
    }

    static RowIndex sorted(Access.Path path) {
        Dimension property = new Dimension.OfProperty(path);
        return new RowIndex(row -> Interval.number(property.keyOf(row)), new Buckets.Sorted(new TreeMap<>()));
    }

    public Object keyOf(Row row) {
        return keyOf.apply(row);
    }

    void add(Row row) {
        add(keyOf(row), row);
    }

    void remove(Row row) {
        remove(keyOf(row), row);
    }

    void replace(Row before, Row after) {
        Object oldKey = keyOf(before);
        Object key = keyOf(after);
        if (!key.equals(oldKey) || !buckets.replace(key, before, after)) {
            remove(oldKey, before);
            add(key, after);
        }
    }

    private void add(Object key, Row row) {
        Object bucket = buckets.get(key);
        if (bucket == null) {
            buckets.put(key, row);
        } else if (bucket instanceof RowQueue queue) {
            queue.add(row);
        } else {
            RowQueue queue = new RowQueue();
            queue.add((Row) bucket);
            queue.add(row);
            buckets.put(key, queue);
        }
    }

    private void remove(Object key, Row row) {
        Object bucket = buckets.get(key);
        if (bucket instanceof RowQueue queue ? queue.remove(row) && queue.isEmpty() : bucket == row) {
            buckets.remove(key);
        }
    }

    public Iterable<Row> get(Object key) {
        return rowsOf(buckets.get(key));
    }

    /** For a sorted index. */
    List<Row> within(Interval interval) {
        List<Row> found = new ArrayList<>();
        if (!interval.isEmpty()) {
            ((Buckets.Sorted) buckets)
                    .map()
                    .subMap(interval.low(), true, interval.high(), true)
                    .values()
                    .forEach(bucket -> rowsOf(bucket).forEach(found::add));
        }
        return found;
    }

    private static Iterable<Row> rowsOf(@Nullable Object bucket) {
        if (bucket instanceof RowQueue queue) {
            return queue;
        }
        return bucket == null ? List.of() : List.of((Row) bucket);
    }
}
