package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Window;
import java.util.List;

/** Releases a batch at n rows or after a period, whichever comes first. Each release starts the period again. */
final class TimeLengthBatchWindow extends BatchWindow {
    private final Window.TimeLengthBatch plan;
    private final int length;
    private final Span period;
    private final Timer timer;

    TimeLengthBatchWindow(Window.TimeLengthBatch plan, WindowSite site) {
        super(site);
        this.plan = plan;
        length = site.scope().count(plan.size(), 1);
        period = site.span(plan.period());
        timer = site.scope().timer(this::release);
    }

    @Override
    public void start() {
        if (plan.startEager()) {
            timer.set(period.after(site.nowMs()));
        }
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        deleted.forEach(gathered::remove);
        arrived.forEach(gathered::add);
        if (gathered.size() >= length) {
            release();
        } else if (!arrived.isEmpty() && !timer.isSet()) {
            timer.set(period.after(site.nowMs()));
        }
    }

    private void release() {
        boolean forced = plan.forceUpdate() || plan.startEager();
        if (forced || hasNews()) {
            timer.set(period.after(site.nowMs()));
        }
        release(gathered.drain(), forced);
    }

    @Override
    public boolean isBlank() {
        return !hasNews() && !timer.isSet();
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        timer.save(out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        timer.restore(in);
    }

    @Override
    public void stop() {
        timer.stop();
    }

    @Override
    String progress() {
        return gathered.size() + " of " + length + " events" + Reason.timeLeft(timer, site.scope());
    }
}
