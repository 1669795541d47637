package dev.weir.engine.pattern;

import dev.weir.engine.runtime.Reason;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Pattern;

/** {@code timer:within} and {@code timer:withinmax}: fails when the time is up or the matches are used up. */
final class WithinState extends WrapperState {
    private final Pattern.Within plan;
    private final Timer timer;
    private long matchesLeft = Long.MAX_VALUE;

    WithinState(Pattern.Within plan, PatternRunner runner, Parent parent, Match begin) {
        super(plan.child(), runner, parent, begin);
        this.plan = plan;
        timer = runner.scope.timer(this::fail);
    }

    @Override
    void start() {
        runner.bind(begin);
        long deadlineMs = new Span(plan.period(), runner.scope).after(runner.scope.nowMs());
        if (plan.maximum() != null) {
            matchesLeft = runner.scope.count(plan.maximum(), 0);
        }
        timer.renumber(runner.scope.nextTimerSequence());
        super.start();
        if (isRunning()) {
            timer.set(deadlineMs);
        }
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        if (!isRunning()) {
            return;
        }
        if (matchesLeft-- == 0) {
            fail();
            return;
        }
        if (ended) {
            quit();
        }
        parent.onMatch(this, match, ended);
    }

    @Override
    public void onFailure(State attempt) {
        fail();
    }

    @Override
    void quit() {
        super.quit();
        timer.stop();
    }

    @Override
    void save(StateWriter out) {
        super.save(out);
        timer.save(out);
        out.writeLong(matchesLeft);
    }

    @Override
    void restore(StateReader in) {
        super.restore(in);
        timer.restore(in);
        matchesLeft = in.readLong();
    }

    String timeLeft() {
        return Reason.timeLeft(timer, runner.scope);
    }
}
