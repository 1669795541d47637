package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code #groupwin}: a window of its own for each key, which is forgotten when it falls empty. */
final class GroupedWindow implements DataWindow, History {
    private record Change(List<Row> arrived, List<Row> deleted) {}

    private final Windows plan;
    private final WindowSite site;
    private final Evaluator key;
    private final Map<Object, DataWindow> groups = new LinkedHashMap<>();

    GroupedWindow(Windows plan, WindowSite site) {
        this.plan = plan;
        this.site = site;
        key = site.compiler().key(plan.groupBy());
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        if (arrived.size() == 1 && deleted.isEmpty()) {
            group(site.evaluate(key, arrived.getFirst())).update(arrived, deleted);
            return;
        }
        Map<Object, Change> changes = new LinkedHashMap<>();
        Function<Row, Change> changeOf = row -> changes.computeIfAbsent(
                site.evaluate(key, row), rowKey -> new Change(new ArrayList<>(), new ArrayList<>()));
        arrived.forEach(row -> changeOf.apply(row).arrived().add(row));
        deleted.forEach(row -> changeOf.apply(row).deleted().add(row));
        changes.forEach((rowKey, change) -> group(rowKey).update(change.arrived(), change.deleted()));
    }

    private DataWindow group(Object groupKey) {
        DataWindow window = groups.get(groupKey);
        if (window == null) {
            window = create(groupKey);
            window.start();
        }
        return window;
    }

    private DataWindow create(Object groupKey) {
        DataWindow window = DataWindows.stack(plan, site.to((inserted, removed) -> {
            DataWindow changed = removed.isEmpty() ? null : groups.get(groupKey);
            if (changed != null && changed.isBlank()) {
                changed.stop();
                groups.remove(groupKey);
            }
            site.out().update(inserted, removed);
        }));
        groups.put(groupKey, window);
        return window;
    }

    @Override
    public List<Row> contents() {
        return groups.values().stream()
                .flatMap(window -> window.contents().stream())
                .toList();
    }

    @Override
    public History history() {
        return this;
    }

    @Override
    public int size(Row current) {
        return historyOf(current).size(current);
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return historyOf(current).fromNewest(current, index);
    }

    @Override
    public int origin(Row current) {
        return historyOf(current).origin(current);
    }

    @Override
    public @Nullable Row previous(Row current, int distance) {
        return historyOf(current).previous(current, distance);
    }

    private History historyOf(Row current) {
        DataWindow window = groups.get(site.evaluate(key, current));
        return window == null ? new ListHistory(List::of) : window.history();
    }

    @Override
    public boolean isBlank() {
        return groups.isEmpty();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(groups, window -> window.save(out));
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(groupKey -> create(groupKey).restore(in));
    }

    @Override
    public void stop() {
        groups.values().forEach(DataWindow::stop);
    }
}
