package dev.weir.adapters.file;

import java.io.InterruptedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Tells the reading thread to end. An interrupt would not do: the thread also runs the rules and whatever they are
 * wired to, and an interrupt closes any channel that it happens to be writing.
 */
final class StopSignal {
    private final CountDownLatch raised = new CountDownLatch(1);

    void raise() {
        raised.countDown();
    }

    boolean isRaised() {
        return raised.getCount() == 0;
    }

    /** Waits, and throws as soon as the signal is raised. */
    void sleep(long durationNs) throws InterruptedIOException {
        try {
            if (!raised.await(durationNs, TimeUnit.NANOSECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new InterruptedIOException("The adapter is stopping.");
    }
}
