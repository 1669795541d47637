package dev.weir.engine.filter;

import java.util.Set;

/**
 * A bit for each of a set's hashes, which rules out most other keys without a visit to the hash table. Removed keys
 * keep their bits until the next rebuild, which is due once as many keys have been added as there was room for.
 */
final class HashSieve {

    private final Set<?> keys;
    private long[] bits = new long[1];
    private int room;

    /** @param keys a live view of the set */
    HashSieve(Set<?> keys) {
        this.keys = keys;
    }

    boolean mayHold(String key) {
        int bit = bitOf(key.hashCode());
        return (bits[bit >>> 6 & bits.length - 1] & 1L << bit) != 0;
    }

    /** The key must already be in the set. */
    void add(Object key) {
        if (--room >= 0) {
            set(key);
            return;
        }
        bits = new long[Integer.highestOneBit(keys.size()) * 2];
        room = keys.size();
        keys.forEach(this::set);
    }

    private void set(Object key) {
        int bit = bitOf(key.hashCode());
        bits[bit >>> 6 & bits.length - 1] |= 1L << bit;
    }

    /** The low six bits choose the bit, and those above them the word. */
    private static int bitOf(int hash) {
        return hash * 0x9E3779B9 >>> 4;
    }
}
