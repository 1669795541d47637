package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.List;

/** {@code #expr}: lets the oldest rows go until its condition holds. */
final class ConditionWindow extends SlidingWindow {
    private final WindowCondition condition;

    ConditionWindow(Window.While plan, WindowSite site) {
        super(site);
        condition = new WindowCondition(plan.condition(), site, () -> update(List.of(), List.of()));
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        for (Row row : arrived) {
            rows.add(row, site.nowMs());
            condition.count(row, Accumulator.ENTER);
        }
        List<Row> removed = delete(deleted);
        removed.forEach(row -> condition.count(row, Accumulator.LEAVE));
        for (int expired = 0; !rows.isEmpty() && !condition.holds(rows, rows.oldest(), expired); expired++) {
            removed.add(rows.removeOldest());
            condition.count(removed.getLast(), Accumulator.LEAVE);
        }
        site.emit(arrived, removed);
    }

    @Override
    public boolean isBlank() {
        return false;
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
