package dev.weir.engine.rows;

import dev.weir.engine.state.StateWriter;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A queue of rows' values. Adding copies a row in and reading copies one out, so at a steady size it allocates nothing.
 */
public class RowRing extends RowCells {
    private static final int MIN_CAPACITY = 4;

    /** From here on the ring grows by a tenth, since doubling would leave up to half of much memory unused. */
    private static final int LARGE = 1 << 12;

    /** The rows of a ring up to this long are written often enough to stay in the cache. */
    private static final int SHORT = 32;

    private static final int WORDS_PER_CACHE_LINE = 8;

    private final int maxCapacity;
    private final ReadAhead readAhead;
    private final @Nullable Slab slab;

    private int head;
    private int size;

    /**
     * @param slab where the ring goes once it can be full, in which case nothing may be {@link #drop dropped} from it
     */
    @SuppressWarnings("this-escape") // Only to a final method of the superclass.
    public RowRing(RowFactory rows, int maxCapacity, ReadAhead readAhead, @Nullable Slab slab) {
        super(rows.layout(), 0, Math.min(MIN_CAPACITY, maxCapacity));
        this.maxCapacity = maxCapacity;
        this.readAhead = readAhead;
        this.slab = slab;
        settleIfFullSize();
    }

    private void settleIfFullSize() {
        if (slab != null && capacity == maxCapacity) {
            settleIn(slab);
        }
    }

    public final int size() {
        return size;
    }

    protected final int capacity() {
        return capacity;
    }

    public final boolean isFull() {
        return size == maxCapacity;
    }

    /** Adds a row, in place of the oldest if the ring is full, and returns its cell. */
    public final int push(BaseRow row) {
        return isFull() ? replaceOldest(row) : append(row);
    }

    /** Adds a row to a ring that is full, and returns its cell. */
    public final int replaceOldest(BaseRow row) {
        int cell = head;
        head = wrap(cell + 1);
        write(cell, row);
        if (capacity > SHORT && (head & ReadAhead.ROWS - 1) == 0) {
            readAhead.add(this);
        }
        return cell;
    }

    /** Adds a row to a ring that is not full, and returns its cell. */
    public final int append(BaseRow row) {
        if (size == capacity) {
            resize((int) Math.min(capacity < LARGE ? 2L * capacity : 11L * capacity / 10, maxCapacity));
        }
        int cell = cell(size++);
        write(cell, row);
        return cell;
    }

    public final int oldestCell() {
        return head;
    }

    /** The cell of the row at this position, counted from the oldest. */
    public final int cell(int position) {
        return wrap(head + position);
    }

    /** The cell of the row at this distance from the newest; -1 if there is no such row. */
    public final int cellFromNewest(int distance) {
        return distance >= 0 && distance < size ? cell(size - 1 - distance) : -1;
    }

    /** For a measuring writer, in place of saving the rows. */
    public void measure(StateWriter out) {
        measure(size, IntStream.range(0, size).map(this::cell), null, out);
    }

    /** Forgets so many of the oldest rows. */
    public void drop(int count) {
        if (count == 0) {
            return;
        }
        int beforeWrap = Math.min(count, capacity - head);
        release(head, beforeWrap);
        release(0, count - beforeWrap);
        head = cell(count);
        size -= count;
        if (size < capacity / 8 && capacity > 64) {
            resize(Math.max(2 * size, 64));
        }
    }

    /** Starts to bring the oldest row into the processor's cache. The result means nothing. */
    public final int touch() {
        return wordStride == 0 ? 0 : (int) words[firstWord + head * wordStride];
    }

    /** Reads a word from each cache line of so many of the oldest rows. The sum means nothing. */
    final long touchOldest(int count) {
        long sum = 0;
        int start = firstWord + head * wordStride;
        for (int word = firstWord + Math.min(head + count, capacity) * wordStride - 1;
                word >= start;
                word -= WORDS_PER_CACHE_LINE) {
            sum += words[word];
        }
        return sum;
    }

    /** Without a branch, which in a short ring the processor would often guess wrong. */
    private int wrap(int cell) {
        int beyond = cell - capacity;
        return beyond + (capacity & beyond >> 31);
    }

    /** Moves the oldest row to cell 0, and the others after it. */
    protected void resize(int newCapacity) {
        int beforeWrap = Math.min(size, capacity - head);
        Before before = allocate(newCapacity);
        move(before, head, 0, beforeWrap);
        move(before, 0, beforeWrap, size - beforeWrap);
        head = 0;
        settleIfFullSize();
    }
}
