package dev.weir.engine.window;

import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Window;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * When a {@code #time_batch} releases: at each whole period from a reference time, which unless given is the first
 * row's arrival.
 */
public final class BatchTimer implements Stateful {
    private final Window.TimeBatch plan;
    private final Scope scope;
    private final Span period;
    private final Timer timer;
    private @Nullable Long referenceMs;

    /** @param timer whose callback must call {@link #releases} */
    public BatchTimer(Window.TimeBatch plan, Timer timer, Scope scope) {
        this.plan = plan;
        this.timer = timer;
        this.scope = scope;
        period = new Span(plan.period(), scope).fixed();
    }

    @Override
    public void start() {
        if (plan.startEager()) {
            // As in Esper, the start is then the reference time, even if another is given.
            set();
        } else if (plan.referenceMs() != null) {
            referenceMs = (Long) scope.evaluate(plan.referenceMs());
        }
    }

    public void onArrival() {
        if (!timer.isSet()) {
            set();
        }
    }

    /**
     * Whether the period that has just ended has a batch to release, in which case the next one begins.
     *
     * @param hasNews whether any row would enter or leave
     */
    public boolean releases(boolean hasNews) {
        boolean releases = hasNews || plan.forceUpdate() || plan.startEager();
        if (releases) {
            set();
        }
        return releases;
    }

    private void set() {
        referenceMs = Objects.requireNonNullElse(referenceMs, scope.nowMs());
        timer.set(period.nextBoundary(scope.nowMs(), referenceMs));
    }

    /** As {@link Reason#timeLeft(Timer, Scope)}. */
    public String timeLeft() {
        return Reason.timeLeft(timer, scope);
    }

    @Override
    public void save(StateWriter out) {
        out.write(referenceMs);
        timer.save(out);
    }

    @Override
    public void restore(StateReader in) {
        referenceMs = (Long) in.read();
        timer.restore(in);
    }

    @Override
    public void stop() {
        timer.stop();
    }
}
