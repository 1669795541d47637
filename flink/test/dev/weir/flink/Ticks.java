package dev.weir.flink;

import java.io.Serializable;

/**
 * The benchmark's input: 100 ticks a millisecond, on 1,000 symbols. A millisecond has no symbol twice, since Flink SQL
 * gives events of equal time no order. The lanes take turns, and each source task generates one.
 */
record Ticks(long count, int lanes) implements Serializable {
    static final int SYMBOLS = 1_000;

    private static final int PER_MS = 100;

    Ticks {
        count -= count % lanes;
    }

    int lane(long index) {
        return (int) (index / (count / lanes));
    }

    /** The tick that a place in the generator's sequence stands for. */
    long number(long index) {
        return index % (count / lanes) * lanes + lane(index);
    }

    static long timeMs(long number) {
        return 1_700_000_000_000L + number / PER_MS;
    }

    static int symbol(long number) {
        return (int) ((number * 7 + mix(number / PER_MS) % SYMBOLS) % SYMBOLS);
    }

    static long price(long number) {
        return mix(number) % 10_000;
    }

    static long size(long number) {
        return mix(~number) % 1_000;
    }

    static long mix(long value) {
        long mixed = (value ^ value >>> 29) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L >>> 33;
    }
}
