package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.filter.Dimension;
import dev.weir.engine.filter.Interval;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.RowQueue;
import dev.weir.plan.Access;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rows by a key, in arrival order within each key. A key with one row holds it without a queue. */
public final class RowIndex {
    private final Function<Row, Object> keyOf;
    private final Map<Object, Object> buckets;

    private RowIndex(Function<Row, Object> keyOf, Map<Object, Object> buckets) {
        this.keyOf = keyOf;
        this.buckets = buckets;
    }

    static RowIndex hashed(List<Access.Path> paths) {
        Dimension[] properties = paths.stream().map(Dimension.OfProperty::new).toArray(Dimension[]::new);
        if (properties.length == 1) {
            return new RowIndex(row -> Key.of(properties[0].keyOf(row)), new HashMap<>());
        }
        return new RowIndex(
                row -> {
                    @Nullable Object[] values = new Object[properties.length];
                    Arrays.setAll(values, i -> properties[i].keyOf(row));
                    return Key.ofAll(values);
                },
                new HashMap<>());
    }

    static RowIndex sorted(Access.Path path) {
        Dimension property = new Dimension.OfProperty(path);
        return new RowIndex(row -> Interval.number(property.keyOf(row)), new TreeMap<>());
    }

    public Object keyOf(Row row) {
        return keyOf.apply(row);
    }

    void add(Row row) {
        buckets.merge(keyOf(row), row, (bucket, added) -> {
            RowQueue queue = bucket instanceof RowQueue existing ? existing : new RowQueue();
            if (bucket instanceof Row only) {
                queue.add(only);
            }
            queue.add((Row) added);
            return queue;
        });
    }

    void remove(Row row) {
        Object key = keyOf(row);
        if (!(buckets.get(key) instanceof RowQueue queue) || queue.remove(row) && queue.isEmpty()) {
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
            ((NavigableMap<Object, Object>) buckets)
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
