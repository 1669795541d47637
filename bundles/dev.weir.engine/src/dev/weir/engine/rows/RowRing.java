package dev.weir.engine.rows;

import org.jspecify.annotations.Nullable;

/**
 * A queue of rows' values in two flat arrays, each with a time stamp if asked for. It holds no row objects: adding
 * copies a row in and reading copies one out, so at a steady size it allocates nothing.
 */
public class RowRing {
    private static final int MIN_CAPACITY = 4;
    private static final Object[] NO_SOURCES = {};

    private final int wordStride;
    /** Zero if all rows have the same references, which are then held once. */
    private int referenceStride;

    private final int maxCapacity;

    private long[] words;
    private @Nullable Object[] references;
    /** The objects that the events were sent as; empty until there is one. */
    private @Nullable Object[] sources = NO_SOURCES;

    private int capacity;
    private int head;
    private int size;

    public RowRing(RowFactory rows, boolean stamped, int maxCapacity) {
        this.wordStride = rows.layout().words() + (stamped ? 1 : 0);
        this.referenceStride = rows.layout().references();
        this.maxCapacity = maxCapacity;
        capacity = Math.min(MIN_CAPACITY, maxCapacity);
        words = new long[capacity * wordStride];
        references = new Object[capacity * referenceStride];
    }

    /** Promises, while this is empty, that all rows will have equal references. */
    public final void assumeConstantReferences() {
        references = new Object[referenceStride];
        referenceStride = 0;
    }

    public final int size() {
        return size;
    }

    public final void add(BaseRow row) {
        if (size == capacity) {
            resize((int) Math.min(2L * capacity, maxCapacity));
        }
        write(row, cell(size++), true);
    }

    private void write(BaseRow row, int cell, boolean withReferences) {
        row.storeWords(words, cell * wordStride);
        if (withReferences) {
            row.storeReferences(references, cell * referenceStride);
        }
        if (sources != NO_SOURCES || row.source != null) {
            keepSource(cell, row.source);
        }
    }

    public final void add(BaseRow row, long stamp) {
        add(row);
        words[(cell(size - 1) + 1) * wordStride - 1] = stamp;
    }

    /** Copies out the row at this position, counted from the oldest. */
    public final void read(int position, BaseRow into) {
        int cell = cell(position);
        into.loadWords(words, cell * wordStride);
        into.loadReferences(references, cell * referenceStride);
        if (sources.length > 0 || into.source != null) {
            into.source = sources.length > 0 ? sources[cell] : null;
        }
    }

    /** Where the words of the row at this distance from the newest start; -1 if there is no such row. */
    public final int startFromNewest(int distance) {
        return distance >= 0 && distance < size ? cell(size - 1 - distance) * wordStride : -1;
    }

    public final long word(int index) {
        return words[index];
    }

    public final long stamp(int position) {
        return words[(cell(position) + 1) * wordStride - 1];
    }

    /** Puts a row in the place of the oldest. The ring must be at its largest capacity, and full. */
    public final void replaceOldest(BaseRow row) {
        int cell = head;
        head = cell + 1 == capacity ? 0 : cell + 1;
        write(row, cell, referenceStride > 0);
    }

    /** Forgets the oldest row and lets go of what it refers to. */
    public final void dropOldest() {
        for (int i = 0; i < referenceStride; i++) {
            references[head * referenceStride + i] = null;
        }
        if (sources.length > 0) {
            sources[head] = null;
        }
        head = cell(1);
        size--;
        if (size < capacity / 8 && capacity > 64) {
            resize(capacity / 2);
        }
    }

    private void keepSource(int cell, @Nullable Object source) {
        if (sources.length == 0) {
            sources = new Object[capacity];
        }
        sources[cell] = source;
    }

    private int cell(int position) {
        int cell = head + position;
        return cell < capacity ? cell : cell - capacity;
    }

    private void resize(int newCapacity) {
        words = unrolled(words, new long[Math.multiplyExact(newCapacity, wordStride)], wordStride);
        if (referenceStride > 0) {
            references =
                    unrolled(references, new Object[Math.multiplyExact(newCapacity, referenceStride)], referenceStride);
        }
        if (sources.length > 0) {
            sources = unrolled(sources, new Object[newCapacity], 1);
        }
        capacity = newCapacity;
        head = 0;
    }

    private <A> A unrolled(A from, A to, int stride) {
        int beforeWrap = Math.min(size, capacity - head);
        System.arraycopy(from, head * stride, to, 0, beforeWrap * stride);
        System.arraycopy(from, 0, to, beforeWrap * stride, (size - beforeWrap) * stride);
        return to;
    }
}
