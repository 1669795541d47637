package dev.weir.engine.rows;

import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A queue of rows' values that can also be searched by a hash of each row's key. Rows are numbered as they arrive. One
 * that is removed from the middle leaves a hole until the ring is next full.
 */
public final class KeyedRing extends RowCells {
    /** The hash of a key with a null in it, which equals nothing. Real hashes are odd. */
    public static final int NO_KEY = 0;

    private static final int MIN_CAPACITY = 4;
    /**
     * Up to this capacity the ring fits into the processor's cache, and what counts is few instructions and few
     * collisions. Beyond it, what counts is few bytes: the words are packed, and there are fewer buckets.
     */
    private static final int SMALL_CAPACITY = 1 << 14;

    private static final int SPARSE_BUCKETS = 4;
    private static final int LAST_NUMBER = 1 << 30;

    /** A cell's stamp, if it has one, follows the row's words. */
    private final int rowWords;

    private HashChains index = new HashChains(MIN_CAPACITY, SPARSE_BUCKETS * MIN_CAPACITY);
    private int[] hashes = new int[MIN_CAPACITY];
    /** Takes over the words once the ring has been large. */
    private @Nullable PackedWords packed;

    private @Nullable Object @Nullable [] attachments;
    private int oldest = 1;
    private int next = 1;
    private int size;

    public KeyedRing(RowFactory rows, boolean stamped) {
        super(rows.layout(), stamped ? 1 : 0, MIN_CAPACITY);
        rowWords = rows.layout().words();
    }

    public int size() {
        return size;
    }

    /** Returns its number. All numbers hold until the next call of this or {@link #trim}. */
    public int add(BaseRow row, int hash) {
        if (next - oldest == capacity || next == LAST_NUMBER) {
            rebuild();
        }
        write(cell(next), row);
        if (packed != null) {
            packed.store(cell(next), words);
        }
        hashes[cell(next)] = hash;
        index.add(next, hash);
        size++;
        return next++;
    }

    /** Finds the rows with this hash, for {@link #found}, and returns how many there are. */
    public int find(int hash) {
        return index.find(hash, oldest);
    }

    /** The number of a row that the last search found. The newest is at 0. */
    public int found(int position) {
        return index.found(position);
    }

    /** Removes a row that the last search found. */
    public void remove(int number) {
        index.remove(number);
        forget(cell(number));
        size--;
    }

    @Override
    public void read(int cell, BaseRow into) {
        if (packed != null) {
            packed.load(cell, words);
        }
        super.read(cell, into);
    }

    @Override
    public long word(int cell, int word) {
        return packed == null ? super.word(cell, word) : packed.get(cell, word);
    }

    /** For a measuring writer, in place of saving the rows. */
    public void measure(StateWriter out) {
        out.countFlat(
                0,
                index.sizeBytes() + (long) Integer.BYTES * hashes.length + (packed == null ? 0 : packed.sizeBytes()));
        IntStream held = IntStream.range(oldest, next).filter(number -> !isHole(number));
        measure(size, held.map(this::cell), attachments, out);
    }

    public int cell(int number) {
        return number & capacity - 1;
    }

    /** From this number up to {@link #end}, each is a row or a hole. */
    public int oldest() {
        return oldest;
    }

    public int end() {
        return next;
    }

    public boolean isHole(int number) {
        return index.isRemoved(number);
    }

    public int hashOf(int number) {
        return hashes[cell(number)];
    }

    public long stamp(int number) {
        return word(cell(number), rowWords);
    }

    public void setStamp(int number, long stamp) {
        if (packed == null) {
            words[cell(number) * wordStride + rowWords] = stamp;
        } else {
            packed.set(cell(number), rowWords, stamp);
        }
    }

    public @Nullable Object attachment(int number) {
        return attachments == null ? null : attachments[cell(number)];
    }

    public void attach(int number, Object attachment) {
        if (attachments == null) {
            attachments = new Object[capacity];
        }
        attachments[cell(number)] = attachment;
    }

    /** Drops the oldest row or hole. */
    public void dropOldest() {
        size -= isHole(oldest) ? 0 : 1;
        forget(cell(oldest++));
    }

    /** Gives memory back if most of it is unused. */
    public void trim() {
        if (size < capacity / 16 && capacity > 64) {
            rebuild();
        }
    }

    private void forget(int cell) {
        release(cell, 1);
        if (attachments != null) {
            attachments[cell] = null;
        }
    }

    /** Closes the holes and numbers the rows afresh, in arrays that they fill by at most two thirds. */
    private void rebuild() {
        int newCapacity = Math.max(MIN_CAPACITY, Integer.highestOneBit(size + size / 2) * 2);
        if (newCapacity == capacity) {
            closeHoles();
        } else {
            resize(newCapacity);
        }
        if (packed == null && capacity > SMALL_CAPACITY) {
            pack();
        }
    }

    /** Within the arrays, so that a ring of a steady size allocates nothing. The oldest row stays in its cell. */
    private void closeHoles() {
        Before arrays = arrays();
        int end = next;
        int number = oldest;
        oldest = cell(oldest - 1) + 1;
        next = oldest;
        index.clear();
        for (; number < end; number++) {
            if (!isHole(number)) {
                append(arrays, packed, attachments, cell(number), hashes[cell(number)]);
            }
        }
        for (int unused = size; unused < capacity; unused++) {
            forget(cell(oldest + unused));
        }
    }

    private void resize(int newCapacity) {
        int oldMask = capacity - 1;
        int number = oldest;
        int end = next;
        HashChains oldIndex = index;
        int[] oldHashes = hashes;
        PackedWords oldPacked = packed;
        @Nullable Object[] oldAttachments = attachments;
        Before before = allocate(newCapacity);
        if (oldPacked != null) {
            packed = oldPacked.emptyCopy(capacity);
            words = before.words();
        }
        attachments = oldAttachments == null ? null : new Object[capacity];
        hashes = new int[capacity];
        index = new HashChains(capacity, Math.max(capacity, SPARSE_BUCKETS * Math.min(capacity, SMALL_CAPACITY)));
        oldest = 1;
        next = 1;
        for (; number < end; number++) {
            if (!oldIndex.isRemoved(number)) {
                append(before, oldPacked, oldAttachments, number & oldMask, oldHashes[number & oldMask]);
            }
        }
    }

    /** Makes the row in a cell of these arrays the newest. */
    private void append(
            Before from,
            @Nullable PackedWords fromPacked,
            @Nullable Object @Nullable [] fromAttachments,
            int cell,
            int hash) {
        int to = cell(next);
        move(from, cell, to, 1);
        if (packed != null && fromPacked != null) {
            packed.copy(fromPacked, cell, to);
        }
        if (attachments != null && fromAttachments != null) {
            attachments[to] = fromAttachments[cell];
        }
        hashes[to] = hash;
        index.add(next++, hash);
    }

    private void pack() {
        int start = cell(oldest) * wordStride;
        PackedWords table = new PackedWords(capacity, Arrays.copyOfRange(words, start, start + wordStride));
        for (int number = oldest; number < next; number++) {
            for (int word = 0; word < wordStride; word++) {
                table.set(cell(number), word, word(cell(number), word));
            }
        }
        packed = table;
        words = new long[rowWords];
        wordStride = 0;
    }
}
