package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Window;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Releases a batch at each whole period from a reference time, which unless given is the first row's arrival. */
final class TimeBatchWindow extends BatchWindow {
    private final Window.TimeBatch plan;
    private final Span period;
    private final Timer timer;
    private @Nullable Long referenceMs;

    TimeBatchWindow(Window.TimeBatch plan, WindowSite site) {
        super(site);
        this.plan = plan;
        period = site.span(plan.period());
        timer = site.scope().timer(this::onTimer);
    }

    @Override
    public void start() {
        if (plan.startEager()) {
            // As in Esper, the start is then the reference time, even if another is given.
            setTimer();
        } else if (plan.referenceMs() != null) {
            referenceMs = (Long) site.scope().evaluate(plan.referenceMs());
        }
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        deleted.forEach(gathered::remove);
        arrived.forEach(gathered::add);
        if (!arrived.isEmpty() && !timer.isSet()) {
            setTimer();
        }
    }

    private void onTimer() {
        boolean forced = plan.forceUpdate() || plan.startEager();
        if (forced || hasNews()) {
            setTimer();
        }
        release(gathered.drain(), forced);
    }

    private void setTimer() {
        referenceMs = Objects.requireNonNullElse(referenceMs, site.nowMs());
        timer.set(period.nextBoundary(site.nowMs(), referenceMs));
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        out.write(referenceMs);
        timer.save(out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        referenceMs = (Long) in.read();
        timer.restore(in);
    }

    @Override
    public void stop() {
        timer.stop();
    }

    @Override
    String progress() {
        return super.progress() + Reason.timeLeft(timer, site.scope());
    }
}
