package dev.weir.ui.tests.driver;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Named waits. Conditions run on the test's thread, and a time-out reports what was on screen. */
public final class Wait {
    static final Duration TIMEOUT = Duration.ofSeconds(Long.getLong("weir.test.timeoutSeconds", 60));
    private static final Duration POLL = Duration.ofMillis(25);

    private static final Duration RETRY = Duration.ofSeconds(3);

    private Wait() {}

    public static void until(String what, Callable<Boolean> condition) {
        forValue(what, () -> condition.call() ? Optional.of(true) : Optional.empty());
    }

    /** Waits until an assertion holds, and reports its last failure if it never does. */
    public static void untilAsserted(String what, Ui.Step assertion) {
        until(what, () -> {
            assertion.run();
            return true;
        });
    }

    /**
     * Makes a gesture, and makes it again every few seconds until it has had its effect. It is for gestures that do
     * nothing if they come a moment early, such as a hover, or a click on something that is still scrolling into place.
     */
    public static void repeatedly(String what, Runnable gesture, Ui.Step effect) {
        var nextNs = new AtomicLong(System.nanoTime());
        untilAsserted(what, () -> {
            if (System.nanoTime() - nextNs.get() >= 0) {
                gesture.run();
                nextNs.set(System.nanoTime() + RETRY.toNanos());
            }
            effect.run();
        });
    }

    public static <T> T forValue(String what, Callable<Optional<T>> query) {
        long deadlineNs = System.nanoTime() + TIMEOUT.toNanos();
        String lastFailure = "";
        do {
            try {
                Optional<T> value = query.call();
                if (value.isPresent()) {
                    return value.get();
                }
            } catch (AssertionError notYet) {
                lastFailure = notYet.getMessage() + "\n";
            } catch (Exception e) {
                throw new AssertionError("Failed while waiting for: " + what, e);
            }
            LockSupport.parkNanos(POLL.toNanos());
        } while (System.nanoTime() < deadlineNs);
        throw new AssertionError(
                "Timed out waiting for: " + what + "\n" + lastFailure + "On screen:\n" + Screen.describe());
    }
}
