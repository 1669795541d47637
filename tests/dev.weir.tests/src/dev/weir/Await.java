package dev.weir;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Waits for something that another thread or process brings about. */
public final class Await {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private Await() {}

    /** Returns the first value that passes. A time-out reports the last one that did not. */
    public static <T> T value(Supplier<T> reading, Predicate<T> wanted) {
        long deadlineNs = System.nanoTime() + PATIENCE.toNanos();
        T value = reading.get();
        while (!wanted.test(value)) {
            if (System.nanoTime() > deadlineNs) {
                throw new AssertionError("Gave up waiting. The last value was: " + value);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
            value = reading.get();
        }
        return value;
    }

    public static <T> void equal(Supplier<T> reading, T wanted) {
        value(reading, wanted::equals);
    }

    public static void until(Supplier<Boolean> condition) {
        equal(condition, true);
    }
}
