package dev.weir.engine.store;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.index.IndexedRows;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.index.RowIndex;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Store;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What named windows and tables share: indexed rows that {@code on} statements and queries read and change. */
public abstract sealed class RowStore implements Store, Stateful permits NamedWindow, Table {

    final IndexedRows rows = new IndexedRows();
    final EventType type;

    private final Map<List<Integer>, RowIndex> uniqueIndexes = new LinkedHashMap<>();

    RowStore(EventType type) {
        this.type = type;
    }

    /** Those that the statement sees: one, or from outside the store's context, one for each partition. */
    static List<RowStore> named(String name, Scope scope) {
        return scope.partition().stores(name).stream().map(RowStore.class::cast).toList();
    }

    public static void addUniqueIndex(Body.CreateUniqueIndex plan, Scope scope) {
        for (RowStore store : named(plan.store(), scope)) {
            store.uniqueIndexes.put(
                    plan.columns(),
                    store.rows.hashed(plan.columns().stream()
                            .map(column -> new Access.Path(
                                    store.type,
                                    List.of(column),
                                    store.type.property(column).type()))
                            .toList()));
        }
    }

    public IndexedRows rows() {
        return rows;
    }

    @Override
    public boolean answersWithChangedRows() {
        return this instanceof NamedWindow;
    }

    abstract List<Row> contents();

    /** The rows that readers have seen enter and not yet leave. */
    List<Row> passedOn() {
        return contents();
    }

    /** How a trigger finds the rows that it may act on. */
    Lookup lookup(Access access, Scope reader) {
        return Lookup.of(rows, access, reader);
    }

    /** The key of these columns that a search wants; null unless it wants one value of each. */
    static @Nullable Evaluator wantedKey(Access access, List<Integer> columns, Scope reader) {
        List<Expr> values = reader.compiler().once("wanted key", access, () -> access.valuesOf(columns));
        return values.isEmpty() ? null : reader.compiler().key(values);
    }

    /** The rows that have just been put in, as the store now shows them. */
    List<Row> asStored(List<Row> entered) {
        return entered;
    }

    /** Empties these aggregate columns of a row that is about to be changed. */
    void reset(Row row, List<Integer> columns) {}

    /** As {@link #apply}, but a named window's own listeners do not hear of it. */
    void applySilently(Changes changes) {
        apply(changes);
    }

    /** Makes all the changes of one statement's step together. */
    abstract void apply(Changes changes);

    /** Refuses, before anything has changed, a step that would leave two rows with the same unique key. */
    final void requireUnique(List<Row> entering, List<Row> leaving) {
        if (uniqueIndexes.isEmpty()) {
            return;
        }
        uniqueIndexes.forEach((columns, index) -> {
            Set<Object> keys = new HashSet<>();
            for (Row row : entering) {
                Object key = index.keyOf(row);
                boolean taken = !keys.add(key);
                for (Row holder : index.get(key)) {
                    taken |= !leaving.contains(holder);
                }
                if (taken) {
                    throw duplicate(columns, key);
                }
            }
        });
    }

    final RuleException duplicate(List<Integer> columns, Object key) {
        String names =
                columns.stream().map(column -> type.property(column).name()).collect(Collectors.joining(", "));
        return new RuleException(type + " already has a row" + (columns.isEmpty() ? "" : " with " + names + " = " + key)
                + ". Use 'on … merge' to update it instead.");
    }
}
