package dev.weir.engine.eval;

import dev.weir.engine.rows.KeyedRing;

/** A compiled hash of some text and whole-number expressions, as a {@link KeyedRing} wants it. */
@FunctionalInterface
public interface Hasher {
    int hash(Frame frame);

    static long mix(long soFar, long value) {
        return (Long.rotateLeft(soFar, 29) + value) * 0x9E3779B97F4A7C15L;
    }

    static int finish(long mixed) {
        return (int) (mixed >>> 32) | 1;
    }
}
