package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;

/** Holds each row until a period after its own timestamp, so that rows leave in timestamp order. */
final class TimeOrderWindow extends OrderedWindow {
    private final Expr timestampMs;
    private final Span period;
    private final Timer timer;

    TimeOrderWindow(Window.TimeOrder plan, WindowSite site) {
        super(site.compiler().once("order", plan, () -> List.of(new SortKey(plan.timestampMs(), false))), false, site);
        timestampMs = plan.timestampMs();
        period = site.span(plan.period());
        timer = site.scope().timer(this::onTimer);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = rows.delete(deleted);
        for (Row row : arrived) {
            if (period.after(site.timestampOf(timestampMs, row)) <= site.nowMs()) {
                removed.add(row);
            } else {
                add(row);
            }
        }
        setTimer();
        site.emit(arrived, removed);
    }

    private void onTimer() {
        List<Row> expired = new ArrayList<>();
        while (nextExpiryMs() <= site.nowMs()) {
            expired.add(rows.removeFirst());
        }
        setTimer();
        site.emit(List.of(), expired);
    }

    private void setTimer() {
        if (isBlank()) {
            timer.stop();
        } else {
            timer.set(nextExpiryMs());
        }
    }

    private long nextExpiryMs() {
        return !isBlank() && rows.firstKeys()[0] instanceof Long firstMs ? period.after(firstMs) : Long.MAX_VALUE;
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
}
