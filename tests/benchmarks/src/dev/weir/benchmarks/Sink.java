package dev.weir.benchmarks;

import java.util.HexFormat;

/** Counts results and sums a hash of the columns of each, so their order does not matter. */
public class Sink {
    private long count;
    private long sum;

    public void add(long first, long second, long third) {
        long hash = (first * 0x9E3779B97F4A7C15L + second) * 0xBF58476D1CE4E5B9L + third;
        sum += hash ^ (hash >>> 29);
        count++;
    }

    public void add(long first, double second, long third) {
        add(first, Double.doubleToRawLongBits(second), third);
    }

    long count() {
        return count;
    }

    String checksum() {
        return HexFormat.of().toHexDigits(sum);
    }
}
