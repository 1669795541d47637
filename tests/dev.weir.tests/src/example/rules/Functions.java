package example.rules;

import java.util.concurrent.TimeUnit;

/** Functions for the rules of tests. Rules may call nothing in Weir's own packages. */
public final class Functions {
    private Functions() {}

    public static long refuse(long n, long unwanted) {
        if (n == unwanted) {
            throw new IllegalArgumentException("cannot take " + n);
        }
        return n;
    }

    /** Computes for about that long, in code that a profiler can sample. */
    public static long churn(long millis) {
        long endNs = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        long hash = 1;
        while (System.nanoTime() < endNs) {
            for (int i = 0; i < 100_000; i++) {
                hash = hash * 31 + i;
            }
        }
        return hash | 1;
    }
}
