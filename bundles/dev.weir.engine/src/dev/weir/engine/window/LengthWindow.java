package dev.weir.engine.window;

import dev.weir.api.Row;
import java.util.List;

/** The last n rows. */
final class LengthWindow extends SlidingWindow {
    private final int length;

    LengthWindow(int length, WindowSite site) {
        super(site);
        this.length = length;
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        if (arrived.size() == 1 && deleted.isEmpty()) {
            List<Row> evicted = rows.size() == length ? List.of(rows.removeOldest()) : List.of();
            rows.add(arrived.get(0));
            site.emit(arrived, evicted);
            return;
        }
        List<Row> removed = delete(deleted);
        for (Row row : arrived) {
            if (rows.size() == length) {
                removed.add(rows.removeOldest());
            }
            rows.add(row);
        }
        site.emit(arrived, removed);
    }
}
