package dev.weir.engine.eval;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.JavaValues;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.rows.Sequences;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions on values whose type is known only at run time. Generated code calls these. */
public final class Dynamic {
    private Dynamic() {}

    public static @Nullable Object element(Object sequence, int index) {
        if (sequence instanceof Object[] array) {
            return index >= 0 && index < array.length ? array[index] : null;
        }
        if (!Sequences.isSequence(sequence)) {
            return null;
        }
        List<? extends @Nullable Object> items = Sequences.view(sequence);
        return index >= 0 && index < items.size() ? items.get(index) : null;
    }

    public static int size(Object sequence) {
        return sequence instanceof Map<?, ?> map
                ? map.size()
                : Sequences.view(sequence).size();
    }

    public static @Nullable Object property(Object owner, String name, RowFactories factories) {
        if (owner instanceof Row row) {
            int column = row.type().indexOf(name);
            Object source = row.source();
            return column >= 0 ? row.get(column) : source == null ? null : property(source, name, factories);
        }
        return owner instanceof Map<?, ?> map
                ? map.get(name)
                : factories.gettersOf(owner.getClass()).read(owner, name);
    }

    public static boolean hasProperty(@Nullable Object owner, @Nullable String name, RowFactories factories) {
        if (owner == null || name == null) {
            return false;
        }
        if (owner instanceof Row row) {
            return row.type().indexOf(name) >= 0 || hasProperty(row.source(), name, factories);
        }
        return owner instanceof Map<?, ?> map
                ? map.containsKey(name)
                : factories.gettersOf(owner.getClass()).has(name);
    }

    public static boolean isInstance(@Nullable Object value, List<Class<?>> classes) {
        Object object = JavaValues.toJava(value, Object.class);
        for (Class<?> candidate : classes) {
            if (candidate.isInstance(object)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isSameEvent(Object left, Object right) {
        return ((BaseRow) left).original() == ((BaseRow) right).original();
    }

    public static String typeOf(Object value) {
        if (value instanceof Row row) {
            return row.source() instanceof Row original
                    ? typeOf(original)
                    : row.type().name();
        }
        return value.getClass().getSimpleName();
    }
}
