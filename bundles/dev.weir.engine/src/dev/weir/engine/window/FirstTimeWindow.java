package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.plan.Window;
import java.util.List;

/** The rows of the first period. It is open while its timer is set. */
final class FirstTimeWindow extends TimedWindow {
    FirstTimeWindow(Window.FirstTime plan, WindowSite site) {
        super(plan.period(), site);
    }

    @Override
    public void start() {
        timer.set(period.after(site.nowMs()));
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = delete(deleted);
        List<Row> taken = timer.isSet() ? arrived : List.of();
        taken.forEach(rows::add);
        site.emit(taken, removed);
    }

    @Override
    void onTimer() {
        // Having fired, the timer is no longer set, and that is all there is to closing.
    }

    @Override
    public boolean isBlank() {
        return false;
    }
}
