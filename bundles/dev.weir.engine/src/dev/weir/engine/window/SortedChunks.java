package dev.weir.engine.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sorted list in short runs, like the leaves of a B-tree. Each item comes with a {@code long} that sorts as the item
 * does, or equal where it cannot tell. So a search reads arrays of numbers, and looks at items only to break a tie.
 */
final class SortedChunks<T> {
    private static final int CHUNK = 32;

    private static final class Chunk {
        long[] ranks = new long[2];

        @Nullable
        Object[] items = new Object[2];

        int size;

        void insert(int index, long rank, Object item) {
            if (size == ranks.length) {
                ranks = Arrays.copyOf(ranks, 2 * size);
                items = Arrays.copyOf(items, 2 * size);
            }
            System.arraycopy(ranks, index, ranks, index + 1, size - index);
            System.arraycopy(items, index, items, index + 1, size++ - index);
            ranks[index] = rank;
            items[index] = item;
        }

        void delete(int index) {
            if (index < --size) {
                System.arraycopy(ranks, index + 1, ranks, index, size - index);
                System.arraycopy(items, index + 1, items, index, size - index);
            }
            items[size] = null;
        }

        Chunk splitOff() {
            Chunk upper = new Chunk();
            size /= 2;
            upper.ranks = Arrays.copyOfRange(ranks, size, size + CHUNK);
            upper.items = Arrays.copyOfRange(items, size, size + CHUNK);
            upper.size = size;
            Arrays.fill(items, size, CHUNK, null);
            return upper;
        }
    }

    private final Comparator<T> order;
    /** None is empty. */
    private final List<Chunk> chunks = new ArrayList<>(1);
    /** That of each chunk's first item. */
    private long[] firstRanks = new long[1];

    private int size;

    SortedChunks(Comparator<T> order) {
        this.order = order;
    }

    int size() {
        return size;
    }

    /** No equal item may be there. */
    void add(long rank, T item) {
        if (chunks.isEmpty()) {
            chunks.add(new Chunk());
        }
        int number = chunkFor(rank, item);
        if (chunks.get(number).size == CHUNK) {
            split(number);
            number = chunkFor(rank, item);
        }
        Chunk chunk = chunks.get(number);
        chunk.insert(indexFor(chunk, rank, item), rank, item);
        firstRanks[number] = chunk.ranks[0];
        size++;
    }

    /** It must be there. */
    void remove(long rank, T item) {
        int number = chunkFor(rank, item);
        delete(number, indexFor(chunks.get(number), rank, item));
    }

    T removeLast() {
        return delete(chunks.size() - 1, chunks.getLast().size - 1);
    }

    long lastRank() {
        return chunks.getLast().ranks[chunks.getLast().size - 1];
    }

    T last() {
        return at(chunks.getLast(), chunks.getLast().size - 1);
    }

    T get(int index) {
        int number = 0;
        int within = index;
        for (; within >= chunks.get(number).size; number++) {
            within -= chunks.get(number).size;
        }
        return at(chunks.get(number), within);
    }

    /** The first item that is not less than this one, of which there must be one. */
    T ceiling(long rank, T item) {
        int number = chunkFor(rank, item);
        int index = indexFor(chunks.get(number), rank, item);
        return index < chunks.get(number).size ? at(chunks.get(number), index) : at(chunks.get(number + 1), 0);
    }

    List<T> first(int count) {
        List<T> first = new ArrayList<>(Math.min(count, size));
        for (int number = 0; number < chunks.size() && first.size() < count; number++) {
            for (int index = 0; index < chunks.get(number).size && first.size() < count; index++) {
                first.add(at(chunks.get(number), index));
            }
        }
        return first;
    }

    private T delete(int number, int index) {
        Chunk chunk = chunks.get(number);
        T item = at(chunk, index);
        chunk.delete(index);
        size--;
        firstRanks[number] = chunk.ranks[0];
        if (chunk.size == 0) {
            chunks.remove(number);
            System.arraycopy(firstRanks, number + 1, firstRanks, number, chunks.size() - number);
        }
        return item;
    }

    private void split(int number) {
        if (chunks.size() == firstRanks.length) {
            firstRanks = Arrays.copyOf(firstRanks, 2 * chunks.size());
        }
        System.arraycopy(firstRanks, number, firstRanks, number + 1, chunks.size() - number);
        chunks.add(number + 1, chunks.get(number).splitOff());
        firstRanks[number + 1] = chunks.get(number + 1).ranks[0];
    }

    /** The last chunk that does not begin after the item, or else the first. */
    private int chunkFor(long rank, T item) {
        int low = countBelow(firstRanks, chunks.size(), rank);
        if (size > 0 && low < chunks.size() && firstRanks[low] == rank) {
            for (int high = chunks.size(); low < high; ) {
                int middle = low + high >>> 1;
                if (firstRanks[middle] == rank && order.compare(at(chunks.get(middle), 0), item) <= 0) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
        }
        return Math.max(0, low - 1);
    }

    /** How many of the chunk's items are less. */
    private int indexFor(Chunk chunk, long rank, T item) {
        int low = countBelow(chunk.ranks, chunk.size, rank);
        if (low < chunk.size && chunk.ranks[low] == rank) {
            for (int high = chunk.size; low < high; ) {
                int middle = low + high >>> 1;
                if (chunk.ranks[middle] == rank && order.compare(at(chunk, middle), item) < 0) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
        }
        return low;
    }

    /** A binary search whose steps do not branch on what they find. */
    private static int countBelow(long[] ranks, int length, long rank) {
        int low = 0;
        for (int span = length; span > 1; span -= span / 2) {
            low += ranks[low + span / 2 - 1] < rank ? span / 2 : 0;
        }
        return length > 0 && ranks[low] < rank ? low + 1 : low;
    }

    @SuppressWarnings("unchecked") // Only items of T are stored.
    private T at(Chunk chunk, int index) {
        return (T) Objects.requireNonNull(chunk.items[index]);
    }
}
