package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.plan.Window;
import java.util.List;

/** Keeps rows as long as more arrive, and lets all go after a period of silence. */
final class TimeAccumWindow extends TimedWindow {
    TimeAccumWindow(Window.TimeAccum plan, WindowSite site) {
        super(plan.period(), site);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = delete(deleted);
        arrived.forEach(row -> rows.add(row, site.nowMs()));
        if (rows.isEmpty()) {
            timer.stop();
        } else {
            timer.set(period.after(rows.newestStamp()));
        }
        site.emit(arrived, removed);
    }

    @Override
    void onTimer() {
        site.emit(List.of(), rows.drain());
    }
}
