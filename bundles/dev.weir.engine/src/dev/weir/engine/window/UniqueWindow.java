package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row for each key: the latest, or for {@code #firstunique} the first. */
final class UniqueWindow implements DataWindow {
    private final WindowSite site;
    private final Evaluator key;
    private final boolean keepsFirst;
    private final SequencedMap<Object, Row> rows = new LinkedHashMap<>();

    UniqueWindow(List<Expr> keys, boolean keepsFirst, WindowSite site) {
        this.site = site;
        this.key = site.compiler().key(keys);
        this.keepsFirst = keepsFirst;
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        List<Row> inserted = new ArrayList<>(arrived.size());
        List<Row> removed = new ArrayList<>(1);
        for (Row row : deleted) {
            if (rows.remove(site.evaluate(key, row), row)) {
                removed.add(row);
            }
        }
        for (Row row : arrived) {
            Row holder = keepsFirst
                    ? rows.putIfAbsent(site.evaluate(key, row), row)
                    : rows.put(site.evaluate(key, row), row);
            if (holder == null || !keepsFirst) {
                inserted.add(row);
            }
            if (holder != null && !keepsFirst) {
                removed.add(holder);
            }
        }
        site.emit(inserted, removed);
    }

    @Override
    public Stream<Row> newestFirst(@Nullable Row near) {
        return rows.reversed().values().stream();
    }

    @Override
    public List<Row> contents() {
        return new ArrayList<>(rows.values());
    }

    @Override
    public History history() {
        return new ListHistory(() -> contents().reversed());
    }

    @Override
    public boolean isBlank() {
        return rows.isEmpty();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(rows, out::write);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(saved -> rows.put(saved, in.readRow()));
    }
}
