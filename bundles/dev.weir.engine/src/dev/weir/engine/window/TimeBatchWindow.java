package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.List;

/** Releases a batch when its {@link BatchTimer} says. */
final class TimeBatchWindow extends BatchWindow {
    private final BatchTimer timer;

    TimeBatchWindow(Window.TimeBatch plan, WindowSite site) {
        super(site);
        timer = new BatchTimer(plan, site.scope().timer(this::onTimer), site.scope());
    }

    @Override
    public void start() {
        timer.start();
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        deleted.forEach(gathered::remove);
        arrived.forEach(gathered::add);
        if (!arrived.isEmpty()) {
            timer.onArrival();
        }
    }

    private void onTimer() {
        if (timer.releases(hasNews())) {
            release(gathered.drain(), true);
        }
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
        return super.progress() + timer.timeLeft();
    }
}
