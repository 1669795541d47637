package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps a row while any window does. */
final class UnionWindow extends StackedWindow {
    private final Map<Row, Integer> holders = new LinkedHashMap<>();

    UnionWindow(List<Window> stack, WindowSite site) {
        super(stack, site);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> removed = new ArrayList<>(deleted);
        removed.removeIf(row -> holders.remove(row) == null);
        List<Change> changes = new ArrayList<>();
        for (DataWindow window : windows) {
            changes.add(ask(window, arrived, deleted));
            List<Row> taken =
                    window instanceof BatchWindow ? arrived : changes.getLast().inserted();
            taken.forEach(row -> holders.merge(row, 1, Integer::sum));
        }
        List<Row> inserted = arrived.stream().filter(holders::containsKey).toList();
        changes.forEach(change -> letGo(change.removed(), removed));
        site.emit(inserted, removed);
    }

    @Override
    void onTimedChange(DataWindow window, Change change) {
        List<Row> removed = new ArrayList<>();
        letGo(change.removed(), removed);
        site.emit(List.of(), removed);
    }

    private void letGo(List<Row> rows, List<Row> removed) {
        for (Row row : rows) {
            if (holders.remove(row, 1)) {
                removed.add(row);
            } else {
                holders.computeIfPresent(row, (key, count) -> count - 1);
            }
        }
    }

    @Override
    public List<Row> contents() {
        return new ArrayList<>(holders.keySet());
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        out.writeKeyed(holders, out::writeInt);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        in.readKeyed(row -> holders.put((Row) row, in.readInt()));
    }
}
