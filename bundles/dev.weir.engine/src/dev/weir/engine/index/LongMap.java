package dev.weir.engine.index;

import org.jspecify.annotations.Nullable;

/** A hash table with {@code long} keys, by open addressing. Agrona's would need JVM flags that the engine must not. */
public final class LongMap<V> {
    private static final int MIN_CAPACITY = 4;

    private long[] keys = new long[MIN_CAPACITY];
    private @Nullable Object[] values = new Object[MIN_CAPACITY];
    private int size;

    @SuppressWarnings("unchecked") // Only values of V are stored.
    public @Nullable V get(long key) {
        return (V) values[find(key)];
    }

    public void put(long key, V value) {
        if (get(key) == null && ++size * 2 > keys.length) {
            resize(keys.length * 2);
        }
        place(key, value);
    }

    /** The key must be there. Later entries of the same run move up, so that no marker stays behind. */
    public void remove(long key) {
        int mask = keys.length - 1;
        int hole = find(key);
        for (int next = (hole + 1) & mask; values[next] != null; next = (next + 1) & mask) {
            if (((next - home(keys[next])) & mask) >= ((next - hole) & mask)) {
                keys[hole] = keys[next];
                values[hole] = values[next];
                hole = next;
            }
        }
        values[hole] = null;
        if (--size * 16 < keys.length && keys.length > MIN_CAPACITY) {
            resize(keys.length / 2);
        }
    }

    private int find(long key) {
        int cell = home(key);
        while (values[cell] != null && keys[cell] != key) {
            cell = (cell + 1) & (keys.length - 1);
        }
        return cell;
    }

    private int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.numberOfLeadingZeros(keys.length) + 1));
    }

    private void place(long key, Object value) {
        int cell = find(key);
        keys[cell] = key;
        values[cell] = value;
    }

    private void resize(int capacity) {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[capacity];
        values = new Object[capacity];
        for (int i = 0; i < oldKeys.length; i++) {
            Object value = oldValues[i];
            if (value != null) {
                place(oldKeys[i], value);
            }
        }
    }
}
