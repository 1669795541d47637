package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.store.StoreReader;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The events inside the rows of a named window or table. They leave when their row does. */
final class ContainedInStore implements HoldingSource {
    private final StoreReader parents;
    private final ContainedRows contained;
    private final Map<Row, List<Row>> byParent = new LinkedHashMap<>();

    ContainedInStore(Source.Contained plan, Scope scope, Subscription.Phase phase, Receiver out) {
        Source.Events parent = plan.parent();
        contained = new ContainedRows(plan, scope);
        parents = new StoreReader(
                new Source.Store(parent.slot(), parent.type(), parent.filter()), scope, phase, (inserted, removed) -> {
                    List<Row> entering = inside(inserted);
                    List<Row> leaving = inside(removed);
                    removed.forEach(byParent::remove);
                    out.update(entering, leaving);
                });
    }

    private List<Row> inside(List<Row> rows) {
        List<Row> all = new ArrayList<>();
        rows.forEach(row -> all.addAll(
                byParent.computeIfAbsent(row, parent -> Objects.requireNonNullElse(contained.of(parent), List.of()))));
        return all;
    }

    @Override
    public List<Row> contents() {
        return inside(parents.contents());
    }

    @Override
    public List<Row> passedOn() {
        return inside(parents.passedOn());
    }

    @Override
    public void start() {
        parents.start();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(byParent, out::write);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(parent -> byParent.put((Row) parent, in.readRows()));
        parents.restore(in);
    }

    @Override
    public void stop() {
        parents.stop();
    }
}
