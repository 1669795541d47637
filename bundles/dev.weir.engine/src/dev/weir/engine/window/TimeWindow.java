package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;

/** The rows of the last period. A row leaves exactly one period after it arrived. */
final class TimeWindow extends TimedWindow {
    TimeWindow(Window.Time plan, WindowSite site) {
        super(plan.period(), site);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = delete(deleted);
        for (Row row : arrived) {
            rows.add(row, site.nowMs());
        }
        setTimer();
        site.emit(arrived, removed);
    }

    @Override
    void onTimer() {
        List<Row> expired = new ArrayList<>();
        while (!rows.isEmpty() && period.after(rows.oldestStamp()) <= site.nowMs()) {
            expired.add(rows.removeOldest());
        }
        setTimer();
        site.emit(List.of(), expired);
    }

    private void setTimer() {
        if (!timer.isSet() && !rows.isEmpty()) {
            timer.set(period.after(rows.oldestStamp()));
        }
    }
}
