package dev.weir.embed;

import java.lang.System.Logger.Level;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Gives a session's engine to one thread at a time. On the wall clock, each turn starts by catching up with it. */
final class Turns {
    /** A wait is cut short so that a change of the system's time is noticed. */
    private static final long LONGEST_WAIT_MS = 1000;

    private final Deployment deployment;
    private final boolean wallClock;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition earlierTimer = lock.newCondition();
    private long awaitedMs = Long.MAX_VALUE;
    private boolean closed;

    private Turns(Deployment deployment, boolean wallClock) {
        this.deployment = deployment;
        this.wallClock = wallClock;
    }

    static Turns onManualClock(Deployment deployment) {
        return new Turns(deployment, false);
    }

    static Turns onWallClock(Deployment deployment) {
        Turns turns = new Turns(deployment, true);
        Thread.ofPlatform().daemon().name("weir-timers").start(turns::fireTimers);
        return turns;
    }

    /** Pair it with {@link #end} in a {@code finally}. The event path uses these two, as a lambda would allocate. */
    void begin() {
        lock.lock();
        boolean begun = false;
        try {
            if (closed) {
                throw new IllegalStateException("The session is closed.");
            }
            if (wallClock && lock.getHoldCount() == 1) {
                catchUp();
            }
            begun = true;
        } finally {
            if (!begun) {
                lock.unlock();
            }
        }
    }

    void end() {
        if (wallClock && deployment.engine().nextTimerMs() < awaitedMs) {
            earlierTimer.signal();
        }
        lock.unlock();
    }

    <T> T call(Supplier<T> work) {
        begin();
        try {
            return work.get();
        } finally {
            end();
        }
    }

    void run(Runnable work) {
        begin();
        try {
            work.run();
        } finally {
            end();
        }
    }

    <T> T callBetweenEvents(Supplier<T> work) {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException(
                    "A listener cannot save, restore or replace rules: its event is under way.");
        }
        return call(work);
    }

    void runEvenIfClosed(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    void advanceTo(long timeMs) {
        if (wallClock) {
            throw new IllegalStateException("This session follows the wall clock. Start it with startAt to move it.");
        }
        begin();
        try {
            deployment.engine().advanceTo(timeMs);
        } finally {
            end();
        }
    }

    void close() {
        runEvenIfClosed(() -> {
            closed = true;
            earlierTimer.signal();
        });
    }

    private void fireTimers() {
        lock.lock();
        try {
            while (!closed) {
                catchUp();
                awaitedMs = deployment.engine().nextTimerMs();
                earlierTimer.await(
                        Math.min(awaitedMs - System.currentTimeMillis(), LONGEST_WAIT_MS), TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lock.unlock();
        }
    }

    /** A timer's failure is no fault of whichever caller happens to come next, so it is logged and not thrown. */
    private void catchUp() {
        try {
            deployment.engine().advanceTo(System.currentTimeMillis());
        } catch (RuntimeException | AssertionError e) {
            System.getLogger(Session.class.getName()).log(Level.WARNING, e.getMessage(), e);
        }
    }
}
