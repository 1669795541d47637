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
import org.jspecify.annotations.Nullable;

/** Rows in the order of their sort keys. Adding and removing one is a binary search and a short move. */
final class SortedRows implements Stateful, History {
    private record Entry(@Nullable Object[] keys, long arrival, Row row) {}

    private final Ordering ordering;
    private final boolean newestFirst;
    private final SortedChunks<Entry> entries;
    /** Built when a row is first removed by name. */
    private @Nullable Map<Row, Entry> entryOf;

    private long arrivals;

    /** @param newestFirst the order of rows with equal keys */
    SortedRows(List<SortKey> order, boolean newestFirst) {
        ordering = new Ordering(order);
        this.newestFirst = newestFirst;
        entries = new SortedChunks<>((a, b) -> {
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
        entries.add(ordering.rank(entry.keys()), entry);
        if (entryOf != null) {
            entryOf.put(entry.row(), entry);
        }
    }

    boolean remove(Row row) {
        if (entryOf == null) {
            entryOf = new IdentityHashMap<>(4);
            for (Entry entry : entries.first(size())) {
                entryOf.put(entry.row(), entry);
            }
        }
        Entry entry = entryOf.get(row);
        if (entry != null) {
            remove(entry);
        }
        return entry != null;
    }

    private Row remove(Entry entry) {
        entries.remove(ordering.rank(entry.keys()), entry);
        return forget(entry);
    }

    private Row forget(Entry entry) {
        if (entryOf != null) {
            entryOf.remove(entry.row());
        }
        return entry.row();
    }

    /** Takes out these rows, and returns those that were held in a list that can be added to. */
    List<Row> delete(List<Row> deleted) {
        List<Row> removed = new ArrayList<>(deleted.size() + 1);
        for (int i = 0; i < deleted.size(); i++) {
            if (remove(deleted.get(i))) {
                removed.add(deleted.get(i));
            }
        }
        return removed;
    }

    @Nullable
    Object[] firstKeys() {
        return entries.get(0).keys();
    }

    Row removeFirst() {
        return remove(entries.get(0));
    }

    /** As {@link #add} and then {@link #removeWorst}, without a search for a row that would leave at once. */
    Row displaceWorst(Row row, @Nullable Object[] keys) {
        if (ordering.rank(keys) > entries.lastRank()) {
            arrivals++;
            return row;
        }
        add(row, keys);
        return removeWorst();
    }

    /** Removes the oldest of the rows that sort last. */
    Row removeWorst() {
        if (newestFirst) {
            return forget(entries.removeLast());
        }
        Entry last = entries.last();
        return remove(entries.ceiling(ordering.rank(last.keys()), new Entry(last.keys(), Long.MIN_VALUE, last.row())));
    }

    List<Row> first(int count) {
        return entries.first(count).stream().map(Entry::row).toList();
    }

    List<Row> toList() {
        return first(size());
    }

    @Override
    public int size(Row current) {
        return size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return entries.get(index).row();
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(arrivals);
        out.writeEach(entries.first(size()), entry -> {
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
