package dev.weir.engine.window;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Period;

/** A sliding window that acts at set times. */
abstract class TimedWindow extends SlidingWindow {
    final Span period;
    final Timer timer;

    TimedWindow(Period period, WindowSite site) {
        super(site);
        this.period = site.span(period);
        this.timer = site.scope().timer(this::onTimer);
    }

    abstract void onTimer();

    @Override
    public final void save(StateWriter out) {
        super.save(out);
        timer.save(out);
    }

    @Override
    public final void restore(StateReader in) {
        super.restore(in);
        timer.restore(in);
    }

    @Override
    public final void stop() {
        timer.stop();
    }
}
