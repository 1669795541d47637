package dev.weir.bench.inside;

import java.util.Locale;

/** Sums up results of a key and a number each, in any order. For one thread at a time. */
public final class Checksum {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long rows;
    private long sum;

    public Checksum() {}

    public void add(long key, double number) {
        long mixed = (key * SPREAD + Double.doubleToLongBits(number)) * SPREAD;
        sum += mixed ^ (mixed >>> 32);
        rows++;
    }

    public void addAll(Checksum other) {
        sum += other.sum;
        rows += other.rows;
    }

    public long rows() {
        return rows;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%d rows, %016x", rows, sum);
    }
}
