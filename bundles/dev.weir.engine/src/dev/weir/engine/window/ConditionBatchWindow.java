package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.List;

/** {@code #expr_batch}: releases a batch when its condition holds. */
final class ConditionBatchWindow extends BatchWindow {
    private final boolean includeTrigger;
    private final WindowCondition condition;

    ConditionBatchWindow(Window.BatchUntil plan, WindowSite site) {
        super(site);
        includeTrigger = plan.includeTrigger();
        condition = new WindowCondition(plan.condition(), site, () -> releaseIfDue(true));
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        for (Row row : deleted) {
            if (gathered.remove(row)) {
                condition.count(row, Accumulator.LEAVE);
            }
        }
        if (arrived.isEmpty()) {
            releaseIfDue(true);
        }
        for (Row row : arrived) {
            gather(row);
            releaseIfDue(includeTrigger);
        }
    }

    private void gather(Row row) {
        gathered.add(row, site.nowMs());
        condition.count(row, Accumulator.ENTER);
    }

    private void releaseIfDue(boolean withNewest) {
        if (!gathered.isEmpty() && condition.holds(gathered, gathered.newest(), 0)) {
            List<Row> batch = gathered.drain();
            condition.reset();
            if (!withNewest) {
                gather(batch.removeLast());
            }
            release(batch, false);
        }
    }

    @Override
    public void start() {
        condition.start();
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        condition.save(out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        condition.restore(in);
    }

    @Override
    public void stop() {
        condition.stop();
    }
}
