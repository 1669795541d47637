package dev.weir.engine.rows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hash table whose entries are the values themselves, so that a look-up reads one array cell and the object that it
 * wanted. Text and whole numbers are found without a virtual call or a box. Keys are those of {@link Key#of}.
 *
 * <p>Keys that were chosen to collide overflow into a {@link HashMap}, which keeps look-ups logarithmic.
 */
public class KeyTable<E extends KeyTable.Entry> {
    private static final int LONGEST_CHAIN = 8;

    /** Up to this many cells, the table stays sparse: a collision costs a mispredicted branch. */
    private static final int SPARSE_CELLS = 1 << 16;

    public abstract static class Entry {
        final Object key;
        /** For a whole number, the number itself. */
        final long hash;

        final boolean whole;

        @Nullable
        Entry next;

        protected Entry(Object key) {
            this.key = key;
            whole = key instanceof Number number && Numbers.isWhole(number);
            hash = hashOf(key);
        }

        public final Object key() {
            return key;
        }
    }

    private @Nullable Entry[] cells = new Entry[2];
    /** Leaves of a word as many bits as number the cells. */
    private int shift = Long.SIZE - 1;

    private @Nullable Map<Object, Entry> overflow;
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public @Nullable E get(Object key) {
        if (key instanceof String text) {
            return getText(text);
        }
        long hash = hashOf(key);
        for (Entry entry = cells[cell(hash)]; entry != null; entry = entry.next) {
            if (entry.hash == hash && key.equals(entry.key)) {
                return cast(entry);
            }
        }
        return overflow == null ? null : cast(overflow.get(overflowKey(key)));
    }

    public @Nullable E getText(String key) {
        long hash = key.hashCode();
        for (Entry entry = cells[cell(hash)]; entry != null; entry = entry.next) {
            if (entry.key == key || entry.hash == hash && key.equals(entry.key)) {
                return cast(entry);
            }
        }
        return overflow == null ? null : cast(overflow.get(key));
    }

    /** For a table whose whole numbers are all of one class. */
    public @Nullable E getWhole(long key) {
        for (Entry entry = cells[cell(key)]; entry != null; entry = entry.next) {
            if (entry.hash == key && entry.whole) {
                return cast(entry);
            }
        }
        return overflow == null ? null : cast(overflow.get(key));
    }

    /**
     * Goes through the entries whose keys have this hash code, but for those that have overflowed.
     *
     * @param after null for the first
     */
    public @Nullable Entry nextWithHash(int hash, @Nullable Entry after) {
        Entry entry = after == null ? cells[cell(hash)] : after.next;
        while (entry != null && entry.hash != hash) {
            entry = entry.next;
        }
        return entry;
    }

    /** Its key must not be there yet. */
    public void add(E entry) {
        if (++size > (cells.length < SPARSE_CELLS ? cells.length / 8 : cells.length)) {
            resize(cells.length * 2);
        }
        place(entry);
    }

    /** Does nothing if this very entry is not there. */
    public void remove(E entry) {
        if (unlink(entry) || overflow != null && overflow.remove(overflowKey(entry.key), entry)) {
            if (--size < cells.length / 64) {
                resize(cells.length / 2);
            }
        }
    }

    public void clear() {
        if (size > 0) {
            allocate(2);
            size = 0;
        }
    }

    /** A new list of the entries, in no particular order. */
    public List<E> toList() {
        List<E> all = new ArrayList<>(size);
        for (Entry first : cells) {
            for (Entry entry = first; entry != null; entry = entry.next) {
                all.add(cast(entry));
            }
        }
        if (overflow != null) {
            overflow.values().forEach(entry -> all.add(cast(entry)));
        }
        return all;
    }

    /** Puts it last in its chain, so that a table which is filled from {@link #toList} lists the same order. */
    private void place(Entry entry) {
        entry.next = null;
        int cell = cell(entry.hash);
        Entry last = cells[cell];
        if (last == null) {
            cells[cell] = entry;
            return;
        }
        int length = 1;
        for (; last.next != null; last = last.next) {
            length++;
        }
        if (length < LONGEST_CHAIN) {
            last.next = entry;
            return;
        }
        if (overflow == null) {
            overflow = new HashMap<>();
        }
        overflow.put(overflowKey(entry.key), entry);
    }

    private boolean unlink(Entry entry) {
        int cell = cell(entry.hash);
        if (cells[cell] == entry) {
            cells[cell] = entry.next;
            return true;
        }
        for (Entry before = cells[cell]; before != null; before = before.next) {
            if (before.next == entry) {
                before.next = entry.next;
                return true;
            }
        }
        return false;
    }

    private void resize(int capacity) {
        List<E> all = toList();
        allocate(capacity);
        all.forEach(this::place);
    }

    private void allocate(int capacity) {
        cells = new Entry[capacity];
        shift = Long.numberOfLeadingZeros(capacity - 1);
        overflow = null;
    }

    /** By the leading bits of the product, which spread keys that count upwards evenly. */
    private int cell(long hash) {
        return (int) (hash * 0x9E3779B97F4A7C15L >>> shift);
    }

    private static long hashOf(Object key) {
        return key instanceof Number number && Numbers.isWhole(number) ? number.longValue() : key.hashCode();
    }

    /** Lets {@link #getWhole} find an {@code int} too. */
    private static Object overflowKey(Object key) {
        return key instanceof Number number && Numbers.isWhole(number) ? (Object) number.longValue() : key;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only entries of E are stored, and null stays null.
    private E cast(@Nullable Entry entry) {
        return (E) entry;
    }
}
