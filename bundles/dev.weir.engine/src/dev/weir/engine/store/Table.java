package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.aggregate.Aggregators;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Access;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Body;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows by primary key. Aggregate columns keep their running state beside the row, which shows their current values. */
public final class Table extends RowStore {
    private static final class Entry {
        final Aggregator[] aggregates;
        Row row;

        Entry(Aggregator[] aggregates, Row row) {
            this.aggregates = aggregates;
            this.row = row;
        }
    }

    private final Body.CreateTable plan;
    private final Scope scope;
    private final Supplier<Aggregator[]> fresh;
    private final Map<Object, Entry> entries = new LinkedHashMap<>();

    private Table(Body.CreateTable plan, Scope scope) {
        super(plan.type());
        this.plan = plan;
        this.scope = scope;
        fresh = scope.compiler().once("aggregates", plan, () -> aggregators(plan, scope.compiler()));
    }

    private static Supplier<Aggregator[]> aggregators(Body.CreateTable plan, Compiler compiler) {
        List<Supplier<Aggregator>> columns = plan.aggregates().stream()
                .map(column -> Aggregators.ofTableColumn(column.call(), compiler))
                .toList();
        return () -> columns.stream().map(Supplier::get).toArray(Aggregator[]::new);
    }

    public static void declare(Body.CreateTable plan, Scope scope) {
        Table table = scope.addPart(new Table(plan, scope), plan);
        scope.partition().declare(plan.type().name(), table);
        scope.addHolding(table::contents);
    }

    /** The table that a continuous statement's stream reads in place; null if it reads something else. */
    public static @Nullable Table readBy(Stream stream, Scope scope) {
        List<RowStore> stores = stream.source() instanceof Source.Store store
                ? named(store.type().name(), scope)
                : List.of();
        return stores.size() == 1 && stores.getFirst() instanceof Table table ? table : null;
    }

    /** Lets an {@code into table} statement keep its aggregates in the table's rows. */
    public static Aggregation aggregationFor(Body.IntoTable into, List<AggregateCall> calls, Scope feeder) {
        return ((Table) named(into.table(), feeder).getFirst()).new Feed(into.columns(), calls, feeder);
    }

    @Override
    public @Nullable Row find(Object key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.row;
    }

    @Override
    public void insert(Row row, Scope from) {
        from.guarded(() -> apply(Changes.inserting(row)));
    }

    @Override
    List<Row> contents() {
        return entries.values().stream().map(entry -> entry.row).toList();
    }

    @Override
    Lookup lookup(Access access, Scope reader) {
        Evaluator key = wantedKey(access, plan.keys(), reader);
        if (key == null) {
            return super.lookup(access, reader);
        }
        return () -> {
            Row row = find(key.require(reader.frame()));
            return row == null ? List.of() : List.of(row);
        };
    }

    @Override
    void apply(Changes changes) {
        List<Row> entering = changes.entering;
        List<Row> leaving = changes.leaving;
        if (entering.size() == 1
                && leaving.size() == 1
                && changes.replaced(0) != null
                && keyOf(entering.getFirst()).equals(keyOf(leaving.getFirst()))) {
            requireUnique(entering, leaving);
            scope.statement().countEvents(1);
            show(Objects.requireNonNull(entries.get(keyOf(entering.getFirst()))), entering.getFirst());
            return;
        }
        Set<Object> freed = leaving.stream().map(this::keyOf).collect(Collectors.toSet());
        Set<Object> claimed = new HashSet<>();
        for (Row row : entering) {
            Object key = keyOf(row);
            if (!claimed.add(key) || entries.containsKey(key) && !freed.contains(key)) {
                throw duplicate(plan.keys(), key);
            }
        }
        requireUnique(entering, leaving);
        scope.statement().countEvents(entering.size());

        Map<Row, Entry> before = new IdentityHashMap<>();
        leaving.forEach(row -> before.put(row, entries.get(keyOf(row))));
        leaving.forEach(rows::remove);
        freed.stream().filter(key -> !claimed.contains(key)).forEach(entries::remove);
        for (int i = 0; i < entering.size(); i++) {
            Entry old = before.get(changes.replaced(i));
            add(entering.get(i), old == null ? fresh.get() : old.aggregates);
        }
    }

    @Override
    void reset(Row row, List<Integer> columns) {
        Entry entry = entries.get(keyOf(row));
        Aggregator[] empty = fresh.get();
        for (int i = 0; entry != null && i < empty.length; i++) {
            if (columns.contains(plan.aggregates().get(i).column())) {
                entry.aggregates[i] = empty[i];
            }
        }
    }

    @Override
    List<Row> asStored(List<Row> entered) {
        return plan.aggregates().isEmpty()
                ? entered
                : entered.stream()
                        .map(row -> Objects.requireNonNullElse(find(keyOf(row)), row))
                        .toList();
    }

    /** Gives an entry a row with the same key. */
    private void show(Entry entry, Row row) {
        Row before = entry.row;
        entry.row = withValues(row, entry.aggregates);
        rows.replace(before, entry.row);
    }

    private Entry add(Row row, Aggregator[] aggregates) {
        Entry entry = new Entry(aggregates, withValues(row, aggregates));
        entries.put(keyOf(row), entry);
        rows.add(entry.row);
        return entry;
    }

    private Row withValues(Row row, Aggregator[] aggregates) {
        if (aggregates.length == 0) {
            return row;
        }
        BaseRow copy = ((BaseRow) row).copy();
        for (int i = 0; i < aggregates.length; i++) {
            copy.setExact(plan.aggregates().get(i).column(), aggregates[i].value(scope.frame()));
        }
        return copy;
    }

    private Object keyOf(Row row) {
        List<Integer> keys = plan.keys();
        return keys.size() == 1
                ? Key.of(row.get(keys.getFirst()))
                : Key.ofAll(keys.stream().map(row::get).toArray());
    }

    @Override
    public void save(StateWriter out) {
        out.writeEach(entries.values(), entry -> {
            Aggregator.saveAll(entry.aggregates, out);
            out.write(withoutSketches(entry.row));
        });
    }

    /** A sketch is saved as an aggregate, and {@link #add} shows it in the row again. */
    private Row withoutSketches(Row row) {
        Row plain = row;
        for (Body.TableAggregate aggregate : plan.aggregates()) {
            if (aggregate.call().kind() == AggregateCall.Kind.COUNT_MIN_SKETCH) {
                BaseRow copy = ((BaseRow) plain).copy();
                copy.setExact(aggregate.column(), null);
                plain = copy;
            }
        }
        return plain;
    }

    @Override
    public void restore(StateReader in) {
        in.readEach(() -> {
            Aggregator[] aggregates = fresh.get();
            Aggregator.restoreAll(aggregates, in);
            add(in.readRow(), aggregates);
        });
    }

    /** One statement's share of the aggregate columns. */
    private final class Feed implements Aggregation {
        private final int[] positions;
        /** Whether it has all of them, in their order. */
        private final boolean isWhole;

        private final Accumulator accumulator;
        private final Scope feeder;

        Feed(List<Integer> columns, List<AggregateCall> calls, Scope feeder) {
            List<Integer> all =
                    plan.aggregates().stream().map(Body.TableAggregate::column).toList();
            this.positions = columns.stream().mapToInt(all::indexOf).toArray();
            this.isWhole = columns.equals(all);
            this.accumulator = feeder.compiler().accumulator(calls);
            this.feeder = feeder;
        }

        @Override
        public void apply(Object key, int sign) {
            Entry entry = entries.get(key);
            if (entry == null) {
                entry = add(rowWith(key), fresh.get());
            }
            accumulator.apply(feeder.frame(), shareOf(entry.aggregates), sign);
            show(entry, entry.row);
        }

        @Override
        public Aggregator[] of(Object key) {
            Entry entry = entries.get(key);
            return shareOf(entry == null ? fresh.get() : entry.aggregates);
        }

        private Aggregator[] shareOf(Aggregator[] aggregates) {
            if (isWhole) {
                return aggregates;
            }
            Aggregator[] share = new Aggregator[positions.length];
            Arrays.setAll(share, i -> aggregates[positions[i]]);
            return share;
        }

        private Row rowWith(Object key) {
            BaseRow row = scope.compiler().rows(type).newRow();
            List<Integer> keys = plan.keys();
            for (int i = 0; i < keys.size() && key != Key.NONE; i++) {
                row.set(
                        keys.get(i),
                        Key.valueOf(keys.size() == 1 ? key : ((Key) key).parts().get(i)));
            }
            return row;
        }
    }
}
