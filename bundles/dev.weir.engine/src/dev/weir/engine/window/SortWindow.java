package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.plan.Window;
import java.util.List;

/** The n rows that sort first. A row that does not make it enters and leaves at once. */
final class SortWindow extends OrderedWindow {
    private final int size;

    SortWindow(Window.Sort plan, WindowSite site) {
        super(plan.order(), true, site);
        size = site.scope().count(plan.size(), 1);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        if (arrived.size() == 1 && deleted.isEmpty() && rows.size() == size) {
            Row row = arrived.get(0);
            Row worst = rows.displaceWorst(row, keysOf(row));
            site.emit(arrived, worst == row ? arrived : List.of(worst));
            return;
        }
        List<Row> removed = rows.delete(deleted);
        arrived.forEach(this::add);
        while (rows.size() > size) {
            removed.add(rows.removeWorst());
        }
        site.emit(arrived, removed);
    }
}
