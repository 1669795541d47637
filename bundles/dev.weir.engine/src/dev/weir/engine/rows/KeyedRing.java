package dev.weir.engine.rows;

import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A queue of rows' values that can also be searched by a hash of each row's key. Rows are numbered as they arrive, and
 * each links to the next older one in its bucket. A link to a row that has left is simply a number that is too low, so
 * the oldest row leaves without touching the index. One that is removed from the middle leaves a hole until the ring is
 * next full.
 */
public final class KeyedRing extends RowCells {
    /** The hash of a key with a null in it, which equals nothing. Real hashes are odd. */
    public static final int NO_KEY = 0;

    private static final int HOLE = 2;
    private static final int MIN_CAPACITY = 4;

    /** Up to this capacity there are four buckets to a cell, and then two. */
    private static final int SPARSE_CAPACITY = 1 << 14;

    private static final int LAST_NUMBER = 1 << 30;

    /** The place among a cell's words of its hash and link. The stamp, if any, follows. */
    private final int linkWord;

    private int[] newestInBucket;
    private int[] found = new int[2];
    private @Nullable Object @Nullable [] attachments;
    private int oldest = 1;
    private int next = 1;
    private int size;

    public KeyedRing(RowFactory rows, boolean stamped) {
        super(rows.layout(), stamped ? 2 : 1, MIN_CAPACITY);
        linkWord = rows.layout().words();
        newestInBucket = new int[4 * MIN_CAPACITY];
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
        link(next, hash);
        size++;
        return next++;
    }

    /** Finds the rows with this hash, for {@link #found}, and returns how many there are. */
    public int find(int hash) {
        int count = 0;
        int newer = 0;
        for (int number = hash == NO_KEY ? 0 : newestInBucket[bucket(hash)]; number >= oldest; ) {
            long link = words[linkOf(number)];
            int itsHash = (int) (link >>> 32);
            if (itsHash == HOLE) {
                skip(hash, newer, (int) link);
            } else {
                if (count == found.length) {
                    found = Arrays.copyOf(found, count * 2);
                }
                found[count] = number;
                count += itsHash == hash ? 1 : 0;
                newer = number;
            }
            number = (int) link;
        }
        return count;
    }

    /** The number of a row that the last search found. The newest is at 0. */
    public int found(int index) {
        return found[index];
    }

    /** For a measuring writer, in place of saving the rows. */
    public void measure(StateWriter out) {
        out.countFlat(0, (long) Integer.BYTES * newestInBucket.length);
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
        return hashOf(number) == HOLE;
    }

    public long stamp(int number) {
        return words[linkOf(number) + 1];
    }

    public void setStamp(int number, long stamp) {
        words[linkOf(number) + 1] = stamp;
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

    public void remove(int number) {
        int hash = hashOf(number);
        int older = (int) words[linkOf(number)];
        if (hash != NO_KEY && newestInBucket[bucket(hash)] == number) {
            newestInBucket[bucket(hash)] = older;
        }
        words[linkOf(number)] = (long) HOLE << 32 | older;
        forget(cell(number));
        size--;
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

    /** Takes a hole out of its chain. */
    private void skip(int hash, int newer, int older) {
        if (newer == 0) {
            newestInBucket[bucket(hash)] = older;
        } else {
            words[linkOf(newer)] = (long) hashOf(newer) << 32 | older;
        }
    }

    private void link(int number, int hash) {
        int older = 0;
        if (hash != NO_KEY) {
            older = newestInBucket[bucket(hash)];
            newestInBucket[bucket(hash)] = number;
        }
        words[linkOf(number)] = (long) hash << 32 | older;
    }

    /** Closes the holes and numbers the rows afresh, in arrays that they fill by at most two thirds. */
    private void rebuild() {
        int oldMask = capacity - 1;
        @Nullable Object[] oldAttachments = attachments;
        Before before = allocate(Math.max(MIN_CAPACITY, Integer.highestOneBit(size + size / 2) * 2));
        attachments = oldAttachments == null ? null : new Object[capacity];
        newestInBucket = new int[Math.max(2 * capacity, 4 * Math.min(capacity, SPARSE_CAPACITY))];
        int kept = 0;
        for (int number = oldest; number < next; number++) {
            int from = number & oldMask;
            int hash = (int) (before.words()[from * wordStride + linkWord] >>> 32);
            if (hash != HOLE) {
                move(before, from, cell(++kept), 1);
                link(kept, hash);
                if (attachments != null && oldAttachments != null) {
                    attachments[cell(kept)] = oldAttachments[from];
                }
            }
        }
        oldest = 1;
        next = kept + 1;
    }

    public int hashOf(int number) {
        return (int) (words[linkOf(number)] >>> 32);
    }

    private int linkOf(int number) {
        return cell(number) * wordStride + linkWord;
    }

    /** By the hash's leading bits, which are its best. */
    private int bucket(int hash) {
        return (int) ((hash & 0xFFFFFFFFL) * newestInBucket.length >>> 32);
    }
}
