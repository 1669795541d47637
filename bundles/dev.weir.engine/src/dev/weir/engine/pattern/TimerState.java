package dev.weir.engine.pattern;

import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Crontab;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Pattern;

/** {@code timer:interval}, {@code timer:at} and {@code timer:schedule}: matches at a time. */
final class TimerState extends State {
    private final Pattern plan;
    private final Timer timer;
    private long anchorMs;

    TimerState(Pattern plan, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.plan = plan;
        timer = runner.scope.timer(this::onTimer);
    }

    @Override
    void start() {
        timer.renumber(runner.scope.nextTimerSequence());
        long nowMs = runner.scope.nowMs();
        anchorMs = nowMs;
        long dueMs = nextMs();
        if (dueMs == Long.MAX_VALUE) {
            parent.onFailure(this);
        } else if (dueMs <= nowMs) {
            parent.onMatch(this, begin, true);
        } else {
            timer.set(dueMs);
        }
    }

    /** Whether one attempt under {@code every} serves all of a schedule's repetitions, which share a starting time. */
    @Override
    boolean repeats() {
        return plan instanceof Pattern.Schedule && parent instanceof EveryState;
    }

    private void onTimer() {
        long dueMs = repeats() ? nextMs() : Long.MAX_VALUE;
        if (dueMs != Long.MAX_VALUE) {
            timer.set(dueMs);
        }
        parent.onMatch(this, begin, !timer.isSet());
    }

    private long nextMs() {
        runner.bind(begin);
        Scope scope = runner.scope;
        return switch (plan) {
            case Pattern.Interval interval -> new Span(interval.period(), scope).after(scope.nowMs());
            case Pattern.At at -> new Crontab(at.schedule(), scope).next(scope.nowMs());
            default -> nextRepetitionMs((Pattern.Schedule) plan, scope);
        };
    }

    /** With a date and no repetitions it is that date, plus the period if there is one. */
    private long nextRepetitionMs(Pattern.Schedule schedule, Scope scope) {
        Long startMs = schedule.startMs() == null ? null : (Long) scope.evaluate(schedule.startMs());
        long fromMs = startMs == null ? anchorMs : startMs;
        if (schedule.period() == null) {
            return fromMs > scope.nowMs() ? fromMs : Long.MAX_VALUE;
        }
        Span period = new Span(schedule.period(), scope);
        Long repetitions = schedule.repetitions() == null ? null : (Long) scope.evaluate(schedule.repetitions());
        long first = startMs != null && repetitions != null ? 0 : 1;
        long count = repetitions == null ? 1 : repetitions;
        long dueMs = Math.max(period.shift(fromMs, first), period.nextBoundary(scope.nowMs(), fromMs));
        return count < 0 || dueMs <= period.shift(fromMs, first + count - 1) ? dueMs : Long.MAX_VALUE;
    }

    @Override
    void quit() {
        timer.stop();
    }

    @Override
    void save(StateWriter out) {
        timer.save(out);
        out.writeLong(anchorMs);
    }

    @Override
    void restore(StateReader in) {
        timer.restore(in);
        anchorMs = in.readLong();
    }

    @Override
    String awaited() {
        return "a timer" + Reason.timeLeft(timer, runner.scope);
    }
}
