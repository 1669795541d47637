package dev.weir.plan.library;

/** EPL's {@code &}, {@code |} and {@code ^} on whole numbers. */
public final class Bits {
    private Bits() {}

    public static long and(long a, long b) {
        return a & b;
    }

    public static long or(long a, long b) {
        return a | b;
    }

    public static long xor(long a, long b) {
        return a ^ b;
    }
}
