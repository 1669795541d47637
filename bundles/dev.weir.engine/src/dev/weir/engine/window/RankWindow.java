package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Of the latest row for each key, the n that sort first. */
final class RankWindow extends OrderedWindow {
    private final int size;
    private final Evaluator key;
    private final Map<Object, Row> byKey = new HashMap<>();

    RankWindow(Window.Rank plan, WindowSite site) {
        super(plan.order(), false, site);
        size = site.scope().count(plan.size(), 1);
        key = site.compiler().key(plan.keys());
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = rows.delete(deleted);
        removed.forEach(row -> byKey.remove(site.evaluate(key, row)));
        for (Row row : arrived) {
            Object rowKey = site.evaluate(key, row);
            add(row);
            Row replaced = byKey.put(rowKey, row);
            if (replaced != null) {
                rows.remove(replaced);
                removed.add(replaced);
            }
        }
        while (rows.size() > size) {
            removed.add(rows.removeWorst());
            byKey.remove(site.evaluate(key, removed.getLast()));
        }
        site.emit(arrived, removed);
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        out.writeKeyed(byKey, out::write);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        in.readKeyed(saved -> byKey.put(saved, in.readRow()));
    }
}
