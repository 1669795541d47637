package dev.weir.engine.rows;

import org.jspecify.annotations.Nullable;

/**
 * Brings the rows that will next leave some rings into the processor's cache. With many long rings, those rows were
 * last touched long ago. Java has no prefetch instruction, and a load that misses holds up the event; but misses that
 * are taken together cost little more than one. So rings queue here, and are served in batches. Engine thread only.
 */
public final class ReadAhead {
    /** How many rows of a ring are fetched at a time; a power of two. */
    static final int ROWS = 8;

    private final @Nullable RowRing[] waiting = new RowRing[16];
    private int count;

    /** Only keeps the JIT from dropping the loads. */
    private long fetched;

    void add(RowRing ring) {
        waiting[count++] = ring;
        if (count == waiting.length) {
            fetch();
        }
    }

    private void fetch() {
        long sum = 0;
        for (int i = 0; i < waiting.length; i++) {
            RowRing ring = waiting[i];
            sum += ring == null ? 0 : ring.touchOldest(ROWS);
            waiting[i] = null;
        }
        fetched = sum;
        count = 0;
    }
}
