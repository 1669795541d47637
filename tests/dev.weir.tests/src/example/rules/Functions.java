package example.rules;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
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

    /** Uses about that much processor time, in code that a profiler can sample. */
    public static long churn(long millis) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long endNs = threads.getCurrentThreadCpuTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        long hash = 1;
        while (threads.getCurrentThreadCpuTime() < endNs) {
            for (int i = 0; i < 100_000; i++) {
                hash = hash * 31 + i;
            }
        }
        return hash | 1;
    }

    /** A value that no snapshot can hold. */
    public static Object opaque(String text) {
        return new StringBuilder(text);
    }
}
