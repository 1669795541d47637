package dev.weir.engine.rows;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Treats Java arrays, primitive ones too, and collections alike. */
public final class Sequences {
    private Sequences() {}

    public static boolean isSequence(Object value) {
        return value instanceof Collection || value.getClass().isArray();
    }

    /** The items of an array or collection, or the keys of a map; for anything else, the value itself. */
    public static List<? extends @Nullable Object> view(Object value) {
        if (value instanceof Object[] array) {
            return Arrays.asList(array);
        }
        if (value instanceof List<?> list) {
            return list;
        }
        if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        if (value instanceof Map<?, ?> map) {
            return new ArrayList<>(map.keySet());
        }
        return value.getClass().isArray() ? new PrimitiveArray(value) : List.of(value);
    }

    public static @Nullable List<? extends @Nullable Object> viewOrNull(@Nullable Object value) {
        return value == null ? null : view(value);
    }

    private static final class PrimitiveArray extends AbstractList<Object> implements RandomAccess {
        private final Object array;

        PrimitiveArray(Object array) {
            this.array = array;
        }

        @Override
        public Object get(int index) {
            return Array.get(array, index);
        }

        @Override
        public int size() {
            return Array.getLength(array);
        }
    }
}
