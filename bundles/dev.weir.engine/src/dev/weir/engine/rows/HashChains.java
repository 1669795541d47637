package dev.weir.engine.rows;

import java.util.Arrays;

/**
 * The index of a {@link KeyedRing}: finds rows' numbers by their hashes. Each row links to the next older one in its
 * bucket. A link to a row that has left simply leads to a number that is too low, so the oldest row leaves at no cost.
 * A search reads none of the rows' values, and only eight bytes for each cell need stay in the processor's cache.
 */
final class HashChains {
    private final int cellMask;
    /** Chosen by a hash's leading bits, which are its best. */
    private final int[] newestInBucket;
    /**
     * By cell. The bits of the {@link #cellMask} count the rows between this one and the next in its chain. Those above
     * are its tag: the hash's trailing bits, or zero once the row is removed.
     */
    private final int[] links;

    private int[] found = new int[2];
    private int searchedBucket;

    /** Both are powers of two, and there are at least as many buckets, so that bucket and tag make a whole hash. */
    HashChains(int cells, int buckets) {
        cellMask = cells - 1;
        newestInBucket = new int[buckets];
        links = new int[cells];
    }

    long sizeBytes() {
        return (long) Integer.BYTES * (newestInBucket.length + links.length);
    }

    /** @param number higher than any before it, and than 0 */
    void add(int number, int hash) {
        int older = 0;
        if (hash != KeyedRing.NO_KEY) {
            int bucket = bucketOf(hash);
            older = newestInBucket[bucket];
            newestInBucket[bucket] = number;
        }
        link(number, tagOf(hash | 1), older);
    }

    /** Searches the rows from {@code oldest} on, and returns how many it has {@link #found}. */
    int find(int hash, int oldest) {
        int bucket = bucketOf(hash);
        int wanted = tagOf(hash);
        int count = 0;
        int newer = 0;
        searchedBucket = bucket;
        for (int number = hash == KeyedRing.NO_KEY ? 0 : newestInBucket[bucket]; number >= oldest; ) {
            int link = links[number & cellMask];
            int older = number - 1 - (link & cellMask);
            int tag = link & ~cellMask;
            if (tag == 0) {
                skipTo(older, newer);
            } else {
                if (count == found.length) {
                    found = Arrays.copyOf(found, count * 2);
                }
                found[count] = number;
                count += tag == wanted ? 1 : 0;
                newer = number;
            }
            number = older;
        }
        return count;
    }

    /** The newest is at 0. */
    int found(int position) {
        return found[position];
    }

    /** Removes a row that the last search found. Unless it is the first in its chain, the next search unlinks it. */
    void remove(int number) {
        int gap = links[number & cellMask] & cellMask;
        links[number & cellMask] = gap;
        if (newestInBucket[searchedBucket] == number) {
            newestInBucket[searchedBucket] = number - 1 - gap;
        }
    }

    boolean isRemoved(int number) {
        return (links[number & cellMask] & ~cellMask) == 0;
    }

    /** Empties the buckets. {@link #isRemoved} answers as before for a cell until a row is added there. */
    void clear() {
        Arrays.fill(newestInBucket, 0);
    }

    /** Shortens the chain that is being searched, after the newer row or, if that is 0, at its start. */
    private void skipTo(int older, int newer) {
        if (newer == 0) {
            newestInBucket[searchedBucket] = older;
        } else {
            link(newer, links[newer & cellMask] & ~cellMask, older);
        }
    }

    /** The widest gap leads out of the ring, as any wider would. */
    private void link(int number, int tag, int older) {
        links[number & cellMask] = tag | Math.min(number - 1 - older, cellMask);
    }

    private int tagOf(int hash) {
        return hash * (cellMask + 1);
    }

    private int bucketOf(int hash) {
        return (int) ((hash & 0xFFFFFFFFL) * newestInBucket.length >>> 32);
    }
}
