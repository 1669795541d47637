package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row for each key: the latest, or for {@code #firstunique} the first. */
public final class UniqueWindow implements DataWindow {
    private static final class Holder extends KeyTable.Entry {
        Row row;
        /** Its place in the order; negative once it has left. */
        int place;
        /** Where the order notes its row's arrival; negative if it does not. */
        int arrival = -1;

        Holder(Object key, Row row) {
            super(key);
            this.row = row;
        }
    }

    private final WindowSite site;
    private final Evaluator key;
    private final boolean keepsFirst;
    private final KeyTable<Holder> holders = new KeyTable<>();
    /** Oldest first. One that has left or moved stays here until most are such. */
    private final List<Holder> order = new ArrayList<>();

    private boolean notesArrivals;

    UniqueWindow(List<Expr> keys, boolean keepsFirst, WindowSite site) {
        this.site = site;
        this.key = site.compiler().key(keys);
        this.keepsFirst = keepsFirst;
    }

    /** The row with this key, as a list of one or none. */
    public List<Row> rowsWith(Object rowKey) {
        Holder holder = holders.get(rowKey);
        return holder == null ? List.of() : List.of(holder.row);
    }

    /** Makes an empty window ready for {@link #byArrival}. */
    public void noteArrivals() {
        notesArrivals = true;
    }

    /** Unlike in {@link #contents}, a row does not take the place of the one that it displaced. */
    public List<Row> byArrival() {
        return IntStream.range(0, order.size())
                .filter(place -> order.get(place).arrival == place)
                .mapToObj(place -> order.get(place).row)
                .toList();
    }

    /** After a restore, takes what {@link #byArrival} gave. */
    public void restoreArrivals(List<Row> rows) {
        Map<Row, Holder> byRow = HashMap.newHashMap(rows.size());
        order.forEach(holder -> byRow.put(holder.row, holder));
        rows.stream().map(byRow::get).filter(Objects::nonNull).forEach(this::noteArrival);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        if (arrived.size() == 1 && deleted.size() == 1 && replace(deleted.get(0), arrived.get(0))) {
            site.emit(arrived, deleted);
            return;
        }
        if (arrived.size() == 1 && deleted.isEmpty() && !keepsFirst) {
            Row displaced = put(arrived.get(0));
            tidy();
            site.emit(arrived, displaced == null ? List.of() : List.of(displaced));
            return;
        }
        List<Row> inserted = new ArrayList<>(arrived.size());
        List<Row> removed = new ArrayList<>(1);
        for (Row row : deleted) {
            Holder holder = holders.get(site.evaluate(key, row));
            if (holder != null && holder.row == row) {
                holders.remove(holder);
                holder.place = -1;
                holder.arrival = -1;
                removed.add(row);
            }
        }
        for (Row row : arrived) {
            if (!keepsFirst || holders.get(site.evaluate(key, row)) == null) {
                Row displaced = put(row);
                inserted.add(row);
                if (displaced != null) {
                    removed.add(displaced);
                }
            }
        }
        tidy();
        site.emit(inserted, removed);
    }

    /** Returns the row that had its key, whose place in the order it takes. */
    private @Nullable Row put(Row row) {
        Object rowKey = site.evaluate(key, row);
        Holder holder = holders.get(rowKey);
        if (holder == null) {
            add(rowKey, row);
            return null;
        }
        Row displaced = holder.row;
        holder.row = row;
        if (notesArrivals) {
            noteArrival(holder);
        }
        return displaced;
    }

    /** Carries out an update that leaves the key as it is; false for any other. */
    private boolean replace(Row before, Row after) {
        Holder holder = holders.get(site.evaluate(key, after));
        if (holder == null || holder.row != before) {
            return false;
        }
        holder.row = after;
        moveToEnd(holder);
        tidy();
        return true;
    }

    private void add(Object rowKey, Row row) {
        Holder holder = new Holder(rowKey, row);
        holders.add(holder);
        moveToEnd(holder);
    }

    private void moveToEnd(Holder holder) {
        holder.place = order.size();
        noteArrival(holder);
    }

    private void noteArrival(Holder holder) {
        holder.arrival = order.size();
        order.add(holder);
    }

    private void tidy() {
        if (order.size() <= 4 * holders.size()) {
            return;
        }
        int kept = 0;
        for (int place = 0; place < order.size(); place++) {
            Holder holder = order.get(place);
            if (holder.place == place || holder.arrival == place) {
                holder.place = holder.place == place ? kept : holder.place;
                holder.arrival = holder.arrival == place ? kept : holder.arrival;
                order.set(kept++, holder);
            }
        }
        order.subList(kept, order.size()).clear();
    }

    private List<Holder> inOrder() {
        List<Holder> held = new ArrayList<>(holders.size());
        for (int place = 0; place < order.size(); place++) {
            if (order.get(place).place == place) {
                held.add(order.get(place));
            }
        }
        return held;
    }

    @Override
    public Stream<Row> newestFirst(@Nullable Row near) {
        return IntStream.iterate(order.size() - 1, place -> place >= 0, place -> place - 1)
                .filter(place -> order.get(place).place == place)
                .mapToObj(place -> order.get(place).row);
    }

    @Override
    public List<Row> contents() {
        return inOrder().stream().map(holder -> holder.row).toList();
    }

    @Override
    public History history() {
        return new ListHistory(() -> contents().reversed());
    }

    @Override
    public boolean isBlank() {
        return holders.isEmpty();
    }

    @Override
    public void save(StateWriter out) {
        out.writeEach(inOrder(), holder -> {
            out.write(holder.key());
            out.write(holder.row);
        });
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(saved -> add(saved, in.readRow()));
    }
}
