package dev.weir.engine.index;

import dev.weir.engine.rows.KeyTable;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** What a {@link RowIndex} holds under each key. */
interface Buckets {
    @Nullable
    Object get(Object key);

    void put(Object key, Object bucket);

    /** Does nothing, and answers false, unless the key has this very bucket. */
    default boolean replace(Object key, Object before, Object after) {
        if (get(key) != before) {
            return false;
        }
        put(key, after);
        return true;
    }

    /** The key must be there. */
    void remove(Object key);

    record Sorted(NavigableMap<Object, Object> map) implements Buckets {
        @Override
        public @Nullable Object get(Object key) {
            return map.get(key);
        }

        @Override
        public void put(Object key, Object bucket) {
            map.put(key, bucket);
        }

        @Override
        public void remove(Object key) {
            map.remove(key);
        }
    }

    final class Hashed implements Buckets {
        private static final class Entry extends KeyTable.Entry {
            Object bucket;

            Entry(Object key, Object bucket) {
                super(key);
                this.bucket = bucket;
            }
        }

        private final KeyTable<Entry> table = new KeyTable<>();

        @Override
        public @Nullable Object get(Object key) {
            Entry entry = table.get(key);
            return entry == null ? null : entry.bucket;
        }

        @Override
        public void put(Object key, Object bucket) {
            Entry entry = table.get(key);
            if (entry == null) {
                table.add(new Entry(key, bucket));
            } else {
                entry.bucket = bucket;
            }
        }

        @Override
        public boolean replace(Object key, Object before, Object after) {
            Entry entry = table.get(key);
            if (entry == null || entry.bucket != before) {
                return false;
            }
            entry.bucket = after;
            return true;
        }

        @Override
        public void remove(Object key) {
            Entry entry = table.get(key);
            if (entry != null) {
                table.remove(entry);
            }
        }
    }

    /** Keeps no entry or boxed key for each row, each of which would be one more cache miss in a large window. */
    final class ByWholeNumber implements Buckets {
        private final LongMap<Object> map = new LongMap<>();
        private @Nullable Object ofNull;

        @Override
        public @Nullable Object get(Object key) {
            return key instanceof Number number ? map.get(number.longValue()) : ofNull;
        }

        @Override
        public void put(Object key, Object bucket) {
            if (key instanceof Number number) {
                map.put(number.longValue(), bucket);
            } else {
                ofNull = bucket;
            }
        }

        @Override
        public void remove(Object key) {
            if (key instanceof Number number) {
                map.remove(number.longValue());
            } else {
                ofNull = null;
            }
        }
    }
}
