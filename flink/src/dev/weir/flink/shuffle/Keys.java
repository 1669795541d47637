package dev.weir.flink.shuffle;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.plan.Nodes;
import dev.weir.plan.partition.KeyPath;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.jspecify.annotations.Nullable;

/**
 * Hashes keys alike in every JVM, and numbers that are equal alike whatever their types. Savepoints keep state by key
 * group, so these hashes are part of their format.
 */
public final class Keys {
    private static final int PRIME = 31;

    private final Part[] parts;

    private interface Part extends ToIntFunction<Row> {}

    Keys(EventType type, List<KeyPath> key) {
        parts = key.stream().map(path -> part(type, path.names())).toArray(Part[]::new);
    }

    private static Part part(EventType type, List<String> names) {
        int column = type.column(names.getFirst());
        if (type.property(column).type() instanceof Scalar scalar && (scalar.isWhole() || scalar.isFloating())) {
            return row -> row.isNull(column) ? 0 : hashNumber(row.getDouble(column));
        }
        return row -> {
            Object value = row.get(column);
            for (int i = 1; i < names.size(); i++) {
                value = value instanceof Row nested ? nested.get(names.get(i)) : null;
            }
            return hash(value);
        };
    }

    /** Events without a key are dealt out in runs, by their stamps. */
    int groupOf(Event event, int keyGroups) {
        int hash = 0;
        for (Part part : parts) {
            hash = PRIME * hash + part.applyAsInt(event.row());
        }
        if (parts.length == 0) {
            Stamp stamp = event.stamp();
            hash = stamp.source() == Stamp.CLOCK
                    ? Long.hashCode(stamp.timeMs())
                    : PRIME * stamp.source() + Long.hashCode(stamp.offset() >> 6);
        }
        return KeyGroupRangeAssignment.computeKeyGroupForKeyHash(hash, keyGroups);
    }

    public static int groupOf(List<Object> key, int keyGroups) {
        return KeyGroupRangeAssignment.computeKeyGroupForKeyHash(hashAll(key), keyGroups);
    }

    private static int hashAll(Collection<?> values) {
        int hash = 0;
        for (Object value : values) {
            hash = PRIME * hash + hash(value);
        }
        return hash;
    }

    private static int hash(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case String text -> text.hashCode();
            case Number number -> hashNumber(number.doubleValue());
            case Enum<?> constant -> constant.name().hashCode();
            case Calendar calendar -> Long.hashCode(calendar.getTimeInMillis());
            case Record record -> hashAll(Nodes.components(record));
            case Row row -> hashAll(row.toMap().values());
            case Collection<?> items -> items.stream().mapToInt(Keys::hash).sum();
            case Map<?, ?> map -> hash(map.values());
            // What else can travel is a boolean, a character or one of the JDK's dates, which hash by value.
            default -> value.getClass().isArray() ? 0 : value.hashCode();
        };
    }

    /** Adding zero turns minus zero into zero. */
    private static int hashNumber(double number) {
        return Double.hashCode(number + 0.0);
    }

    /** For each key group, a key that Flink puts into it. */
    static int[] ofEachGroup(int keyGroups) {
        int[] keys = new int[keyGroups];
        Arrays.fill(keys, -1);
        for (int key = 0, found = 0; found < keyGroups; key++) {
            int group = KeyGroupRangeAssignment.assignToKeyGroup(key, keyGroups);
            if (keys[group] < 0) {
                keys[group] = key;
                found++;
            }
        }
        return keys;
    }
}
