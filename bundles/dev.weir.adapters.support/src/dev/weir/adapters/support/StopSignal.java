package dev.weir.adapters.support;

import java.io.InterruptedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Tells an adapter's threads to end. An interrupt would not do: such a thread also runs the rules and whatever they
 * are wired to, and an interrupt closes any channel that it happens to be writing.
 */
public final class StopSignal {
    private final CountDownLatch raised = new CountDownLatch(1);

    public void raise() {
        raised.countDown();
    }

    public boolean isRaised() {
        return raised.getCount() == 0;
    }

    /** Waits, and returns false as soon as the signal is raised. */
    public boolean sleep(long durationNs) {
        try {
            return !raised.await(durationNs, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Waits for a thread to end, if it was ever started. */
    public static void join(@Nullable Thread thread) throws InterruptedIOException {
        try {
            if (thread != null) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while an adapter's thread was ending.");
        }
    }
}
