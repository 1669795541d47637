package dev.weir.network;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * A graph's event counts. Each thread adds to an array of its own with plain stores, so counting costs no atomic
 * instruction; a reader sums the arrays, and may be a batch behind.
 */
final class Counters {
    private final Set<long[]> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private long[] closed = new long[0];

    /** Only while the graph is being built. */
    synchronized int newSlot() {
        closed = new long[closed.length + 1];
        return closed.length - 1;
    }

    synchronized long[] open() {
        long[] counts = new long[closed.length];
        open.add(counts);
        return counts;
    }

    synchronized void close(long[] counts) {
        open.remove(counts);
        addTo(closed, counts);
    }

    synchronized long[] totals() {
        long[] totals = closed.clone();
        open.forEach(counts -> addTo(totals, counts));
        return totals;
    }

    private static void addTo(long[] totals, long[] counts) {
        for (int slot = 0; slot < counts.length; slot++) {
            totals[slot] += counts[slot];
        }
    }
}
