package dev.weir.engine.window;

import dev.weir.api.Row;
import java.util.List;

/** The first n rows. Later ones are ignored until one is deleted. */
final class FirstLengthWindow extends SlidingWindow {
    private final int length;

    FirstLengthWindow(int length, WindowSite site) {
        super(site);
        this.length = length;
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = delete(deleted);
        List<Row> taken = arrived.subList(0, Math.min(arrived.size(), length - rows.size()));
        taken.forEach(rows::add);
        site.emit(taken, removed);
    }
}
