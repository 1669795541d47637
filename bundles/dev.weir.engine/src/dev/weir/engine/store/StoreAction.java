package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.Delta;
import dev.weir.engine.select.Groupings;
import dev.weir.engine.select.Outlet;
import dev.weir.engine.select.Results;
import dev.weir.engine.select.Selector;
import dev.weir.plan.Access;
import dev.weir.plan.Action;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Update;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code on … select}, {@code delete}, {@code update} and {@code merge}, for the trigger that is in the frame. */
public final class StoreAction implements Runnable {
    private final Action.OnStore plan;
    private final Scope scope;
    private final int slot;
    private final boolean onDemand;
    private final boolean silent;
    private final Condition where;
    private final Map<RowStore, Lookup> lookups = new LinkedHashMap<>();
    private final @Nullable Consumer<List<Row>> select;

    /** @param trigger null for an on-demand query, which is not worth an index */
    public StoreAction(Action.OnStore plan, @Nullable Source trigger, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        slot = plan.store().slot();
        onDemand = trigger == null;
        silent = plan instanceof Action.Delete && scope.statement().plan().hint("silent_delete") != null;
        Expr condition = scope.compiler()
                .once(
                        "where",
                        plan,
                        () -> Optional.ofNullable(Exprs.both(plan.store().filter(), plan.where())))
                .orElse(null);
        where = scope.compiler().condition(condition);
        Access access = scope.compiler()
                .once(
                        "access",
                        plan,
                        () -> Access.forLookup(
                                Exprs.conjuncts(trigger == null ? null : condition), slot, new BitSet()));
        RowStore.named(plan.store().type().name(), scope)
                .forEach(store -> lookups.put(store, Lookup.of(store.rows, access, scope)));
        select = plan instanceof Action.Select action && trigger != null ? selection(action, trigger) : null;
    }

    private Consumer<List<Row>> selection(Action.Select action, Source trigger) {
        Selection selection = action.selection();
        BitSet streams = new BitSet();
        streams.set(slot);
        streams.set(trigger.slot());
        Groupings groupings = new Groupings(
                action, selection, IntStream.of(slot), new Groups(selection.aggregates(), true, scope), scope);
        Selector selector = new Selector(
                selection,
                scope.compiler().once("shape", action, () -> Shape.of(selection, streams)),
                false,
                groupings.binding,
                groupings.aggregation,
                scope);
        Outlet outlet = new Outlet(selection, action.into(), scope);
        return rows -> {
            Results results = selector.process(Delta.of(groupings.expand(rows)));
            groupings.clear();
            outlet.emit(results);
        };
    }

    @Override
    public void run() {
        lookups.forEach(this::runOn);
    }

    private void runOn(RowStore store, Lookup lookup) {
        List<Row> found = new ArrayList<>();
        for (Row row : lookup.candidates()) {
            scope.frame().slots[slot] = row;
            if (where.test(scope.frame())) {
                found.add(row);
            }
        }
        if (select != null) {
            select.accept(found);
        }
        List<RowStore.Change> changes = new ArrayList<>();
        switch (plan) {
            case Action.Select action
            when !action.delete() -> {
                return;
            }
            case Action.Change change ->
                found.forEach(row -> changes.add(new RowStore.Change(row, updated(change.update(), row, store))));
            case Action.Merge merge when found.isEmpty() -> merge(merge.notMatched(), null, store, changes);
            case Action.Merge merge -> found.forEach(row -> merge(merge.matched(), row, store, changes));
            default -> found.forEach(row -> changes.add(new RowStore.Change(row, null)));
        }
        if (!changes.isEmpty() && silent) {
            store.applySilently(changes);
        } else if (!changes.isEmpty()) {
            store.apply(changes);
        }
        if (onDemand && !store.answersWithChangedRows()) {
            return;
        }
        if (plan instanceof Action.Delete) {
            scope.statement().emit(found, List.of());
        } else if (select == null) {
            scope.statement()
                    .emit(
                            RowStore.rowsOf(changes, RowStore.Change::after).stream()
                                    .map(store::asStored)
                                    .toList(),
                            RowStore.rowsOf(changes, RowStore.Change::before));
        }
    }

    private void merge(
            List<Action.MergeClause> clauses, @Nullable Row matched, RowStore store, List<RowStore.Change> changes) {
        scope.frame().slots[slot] = matched;
        Row current = matched;
        for (Action.MergeStep step : clauses.stream()
                .filter(clause -> holds(clause.condition()))
                .findFirst()
                .map(Action.MergeClause::steps)
                .orElse(List.of())) {
            if (holds(step.where())) {
                current = switch (step) {
                    case Action.DeleteRow delete -> null;
                    case Action.UpdateRow update -> current == null ? null : updated(update.update(), current, store);
                    case Action.Insert insert -> {
                        insert(insert, changes);
                        yield current;
                    }
                };
            }
        }
        if (current != matched) {
            changes.add(new RowStore.Change(matched, current));
        }
    }

    private Row updated(Update update, Row row, RowStore store) {
        if (update.resets() != null) {
            store.reset(row, update.resets());
        }
        return Assignments.update(update, row, slot, scope);
    }

    private void insert(Action.Insert insert, List<RowStore.Change> changes) {
        BaseRow row = (BaseRow) scope.compiler().value(insert.row()).require(scope.frame());
        if (insert.target().equals(plan.store().type().name())) {
            changes.add(new RowStore.Change(null, row.copy()));
        } else {
            scope.insert(insert.target(), row);
        }
    }

    private boolean holds(@Nullable Expr condition) {
        return scope.compiler().condition(condition).test(scope.frame());
    }
}
