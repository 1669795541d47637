package dev.weir.network;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for conditions that are rarely waited for, and so are not worth a signal on the events' path. */
final class Waiting {
    /** How long a deployment or a stop waits for events on their way. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final long POLL_NS = 100_000;

    private Waiting() {}

    /** Returns whether the condition came true in time. */
    static boolean until(BooleanSupplier condition, Duration patience) {
        long deadlineNs = System.nanoTime() + patience.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadlineNs > 0 || Thread.currentThread().isInterrupted()) {
                return false;
            }
            LockSupport.parkNanos(POLL_NS);
        }
        return true;
    }

    static void forEnd(Thread thread) {
        until(() -> !thread.isAlive(), PATIENCE);
    }
}
