package dev.weir.flink.task;

import dev.weir.flink.shuffle.Backlog;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Stamp;
import org.jspecify.annotations.Nullable;

/** One key group's waiting events, clock and worker: all that moves to another task when a job is rescaled. */
final class KeyGroup {
    private final int index;
    private final Work work;
    private final Step step;
    private final Backlog backlog;
    private @Nullable Worker worker;
    private long clockMs = Long.MIN_VALUE;
    private boolean clockHasStepped;

    KeyGroup(int index, Work work, Step step, Backlog backlog) {
        this.index = index;
        this.work = work;
        this.step = step;
        this.backlog = backlog;
    }

    Backlog backlog() {
        return backlog;
    }

    long clockMs() {
        return clockMs;
    }

    /**
     * Works off the events and timers up to a time. An event from before the clock is taken at the clock's time.
     *
     * @param firstMs when the job's clock started
     * @return how many events it took
     */
    long advanceTo(long firstMs, long timeMs) {
        clockMs = Math.max(clockMs, firstMs);
        long limitMs = Math.max(clockMs, timeMs);
        step.enter(index, backlog);
        if (worker == null && (dueBy(limitMs) != null || work.runsWithoutEvents(index))) {
            step.begin().stamp().set(clockMs, Stamp.START, 0, false);
            worker = work.start(index, clockMs);
            step.end();
        }
        step.begin().setToTick(clockMs);
        long taken = worker == null ? 0 : run(worker, limitMs);
        clockMs = limitMs;
        return taken;
    }

    private long run(Worker running, long limitMs) {
        long taken = 0;
        while (true) {
            Stamp next = dueBy(limitMs);
            long untilMs = next == null ? limitMs : Math.max(clockMs, next.timeMs());
            long dueMs = running.nextTimerMs();
            if (dueMs <= untilMs && (untilMs > clockMs || stepsInPlace(next))) {
                fire(running, dueMs);
            } else if (next == null) {
                return taken;
            } else {
                take(running, untilMs);
                taken++;
            }
            step.end();
        }
    }

    /** Whether a timer that was set for the present time fires now. It waits until its cause's effects are through. */
    private boolean stepsInPlace(@Nullable Stamp next) {
        return (next == null || next.generation() == 0) && (clockHasStepped || work.eventsStepTheClock());
    }

    private @Nullable Stamp dueBy(long limitMs) {
        Stamp next = backlog.peek();
        return next != null && next.timeMs() <= limitMs ? next : null;
    }

    private void fire(Worker running, long dueMs) {
        if (dueMs > clockMs) {
            clockMs = dueMs;
            step.begin().setToTick(clockMs);
        } else {
            step.begin().stamp().setToNextGap();
        }
        clockHasStepped = true;
        running.advanceTo(clockMs);
    }

    private void take(Worker running, long timeMs) {
        Event event = step.begin();
        backlog.take(event);
        event.stamp().postponeTo(timeMs);
        clockMs = timeMs;
        clockHasStepped &= event.stamp().source() == Stamp.CLOCK;
        running.accept(event);
    }

    void finish() {
        if (worker != null) {
            step.enter(index, backlog);
            step.begin().stamp().set(clockMs, Integer.MAX_VALUE, 0, false);
            worker.finish();
            step.end();
        }
    }

    /** Null if the worker has not started. */
    byte @Nullable [] saveWorker() {
        return worker == null ? null : worker.save(clockMs);
    }

    void restore(long savedClockMs, byte @Nullable [] savedWorker) {
        clockMs = savedClockMs;
        if (savedWorker != null) {
            step.enter(index, backlog);
            step.begin().setToTick(clockMs);
            worker = work.restore(index, clockMs, savedWorker);
        }
    }
}
