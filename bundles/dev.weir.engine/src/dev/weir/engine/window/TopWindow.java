package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The n rows that sort first among those of another window. When one of them leaves, the next moves up. */
final class TopWindow extends OrderedWindow {
    private final int size;
    private final DataWindow inner;

    TopWindow(Window.Top plan, WindowSite site) {
        super(plan.order(), true, site);
        size = site.scope().count(plan.size(), 1);
        inner = DataWindows.of(plan.of(), site.to(this::onInnerChange));
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        inner.update(arrived, deleted);
    }

    private void onInnerChange(List<Row> inserted, List<Row> removed) {
        Set<Row> before = new LinkedHashSet<>(contents());
        inserted.forEach(this::add);
        removed.forEach(rows::remove);
        List<Row> entered = new ArrayList<>(contents());
        entered.removeIf(before::remove);
        site.emit(entered, List.copyOf(before));
    }

    @Override
    public List<Row> contents() {
        return rows.first(size);
    }

    @Override
    public History history() {
        return new ListHistory(this::contents);
    }

    @Override
    public boolean isBlank() {
        return inner.isBlank();
    }

    @Override
    public void start() {
        inner.start();
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        inner.save(out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        inner.restore(in);
    }

    @Override
    public void stop() {
        inner.stop();
    }
}
