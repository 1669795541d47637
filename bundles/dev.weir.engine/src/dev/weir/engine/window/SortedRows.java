package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.eval.Ordering;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Rows in the order of their sort keys. Adding and removing take logarithmic time. */
final class SortedRows implements Stateful, History {
    private record Entry(@Nullable Object[] keys, long arrival, Row row) {}

    private final Ordering ordering;
    private final TreeSet<Entry> entries;
    private final Map<Row, Entry> entryOf = new IdentityHashMap<>(4);
    private long arrivals;
    private @Nullable List<Row> listed;

    /** @param newestFirst the order of rows with equal keys */
    SortedRows(List<SortKey> order, boolean newestFirst) {
        ordering = new Ordering(order);
        entries = new TreeSet<>((a, b) -> {
            int byKeys = ordering.compare(a.keys(), b.keys());
            return byKeys != 0 ? byKeys : Long.compare(a.arrival(), b.arrival()) * (newestFirst ? -1 : 1);
        });
    }

    int size() {
        return entries.size();
    }

    void add(Row row, @Nullable Object[] keys) {
        add(new Entry(keys, arrivals++, row));
    }

    private void add(Entry entry) {
        entries.add(entry);
        entryOf.put(entry.row(), entry);
        listed = null;
    }

    boolean remove(Row row) {
        Entry entry = entryOf.remove(row);
        listed = null;
        return entry != null && entries.remove(entry);
    }

    /** Takes out these rows, and returns those that were held in a list that can be added to. */
    List<Row> delete(List<Row> deleted) {
        List<Row> removed = new ArrayList<>(deleted);
        removed.removeIf(row -> !remove(row));
        return removed;
    }

    @Nullable
    Object[] firstKeys() {
        return entries.first().keys();
    }

    Row removeFirst() {
        Row row = entries.first().row();
        remove(row);
        return row;
    }

    /** Removes the oldest of the rows that sort last. */
    Row removeWorst() {
        Entry last = entries.last();
        Entry oldest = entries.ceiling(new Entry(last.keys(), Long.MIN_VALUE, last.row()));
        Row row = oldest == null ? last.row() : oldest.row();
        remove(row);
        return row;
    }

    List<Row> first(int count) {
        return entries.stream().limit(count).map(Entry::row).toList();
    }

    List<Row> toList() {
        if (listed == null) {
            listed = first(size());
        }
        return listed;
    }

    @Override
    public int size(Row current) {
        return size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return toList().get(index);
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(arrivals);
        out.writeEach(entries, entry -> {
            out.write(entry.keys());
            out.writeLong(entry.arrival());
            out.write(entry.row());
        });
    }

    @Override
    public void restore(StateReader in) {
        arrivals = in.readLong();
        in.readEach(() -> add(new Entry((Object[]) in.readNonNull(), in.readLong(), in.readRow())));
    }
}
