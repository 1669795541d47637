package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.runtime.Ageing;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code #groupwin}: a window of its own for each key, which is forgotten when it falls empty. */
final class GroupedWindow implements DataWindow, History, Reason.Source {
    private static final int FEW_GROUPS = 64;

    private record Change(List<Row> arrived, List<Row> deleted) {}

    private static final class Group {
        final DataWindow window;
        long usedMs;

        Group(DataWindow window) {
            this.window = window;
        }
    }

    private final Windows plan;
    private final WindowSite site;
    private final Evaluator key;
    private final @Nullable Ageing ageing;
    private final Map<Object, Group> groups = new LinkedHashMap<>();

    GroupedWindow(Windows plan, WindowSite site) {
        this.plan = plan;
        this.site = site;
        key = site.compiler().key(plan.groupBy());
        ageing = Ageing.of(site.scope());
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        if (ageing != null) {
            ageing.sweep(groups.values(), group -> group.usedMs, group -> group.window.stop());
        }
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
        Group group = groups.get(groupKey);
        if (group == null) {
            group = create(groupKey);
            group.window.start();
        }
        group.usedMs = site.nowMs();
        return group.window;
    }

    private Group create(Object groupKey) {
        Group group = new Group(DataWindows.stack(plan, site.to((inserted, removed) -> {
            Group changed = removed.isEmpty() ? null : groups.get(groupKey);
            if (changed != null && changed.window.isBlank()) {
                changed.window.stop();
                groups.remove(groupKey);
            }
            site.out().update(inserted, removed);
        })));
        groups.put(groupKey, group);
        return group;
    }

    @Override
    public Stream<Row> newestFirst(@Nullable Row near) {
        if (groups.size() <= FEW_GROUPS || near == null || !near.type().equals(site.type())) {
            return List.copyOf(groups.values()).reversed().stream().flatMap(group -> group.window.newestFirst(near));
        }
        Group own = groups.get(site.evaluate(key, near));
        return own == null ? Stream.empty() : own.window.newestFirst(near);
    }

    @Override
    public List<Row> contents() {
        return groups.values().stream()
                .flatMap(group -> group.window.contents().stream())
                .toList();
    }

    @Override
    public List<Row> passedOn() {
        return groups.values().stream()
                .flatMap(group -> group.window.passedOn().stream())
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
        Group group = groups.get(site.evaluate(key, current));
        return group == null ? new ListHistory(List::of) : group.window.history();
    }

    @Override
    public boolean isBlank() {
        return groups.isEmpty();
    }

    @Override
    public void save(StateWriter out) {
        Ageing.save(ageing, out);
        out.writeKeyed(groups, group -> {
            out.writeLong(group.usedMs);
            group.window.save(out);
        });
    }

    @Override
    public void restore(StateReader in) {
        Ageing.restore(ageing, in);
        in.readKeyed(groupKey -> {
            Group group = create(groupKey);
            group.usedMs = in.readLong();
            group.window.restore(in);
        });
    }

    @Override
    public void stop() {
        groups.values().forEach(group -> group.window.stop());
    }

    @Override
    public @Nullable Reason holdUp(Row event) {
        Group group = event.type().equals(site.type()) ? groups.get(site.evaluate(key, event)) : null;
        return group == null ? null : Reason.Source.of(group.window, event);
    }
}
