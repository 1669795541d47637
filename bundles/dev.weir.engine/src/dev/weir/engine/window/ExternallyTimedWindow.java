package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.time.Span;
import dev.weir.plan.Expr;
import dev.weir.plan.Window;
import java.util.List;

/** A time window whose clock is a property of its rows, so that rows leave only when another arrives. */
final class ExternallyTimedWindow extends SlidingWindow {
    private final Expr timestampMs;
    private final Span period;

    ExternallyTimedWindow(Window.ExternallyTimed plan, WindowSite site) {
        super(site);
        timestampMs = plan.timestampMs();
        period = site.span(plan.period());
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = delete(deleted);
        arrived.forEach(row -> rows.add(row, site.timestampOf(timestampMs, row)));
        if (!arrived.isEmpty()) {
            long horizonMs = period.before(rows.newestStamp());
            while (!rows.isEmpty() && rows.oldestStamp() <= horizonMs) {
                removed.add(rows.removeOldest());
            }
        }
        site.emit(arrived, removed);
    }
}
