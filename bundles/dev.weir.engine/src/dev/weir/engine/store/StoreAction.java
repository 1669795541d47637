package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.index.Lookup;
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
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code on … select}, {@code delete}, {@code update} and {@code merge}, for the trigger that is in the frame. */
public final class StoreAction implements Runnable {
    private record Target(RowStore store, Lookup lookup) {}

    private final Action.OnStore plan;
    private final Scope scope;
    private final int slot;
    private final boolean onDemand;
    private final boolean silent;
    private final Condition where;
    private final Target[] targets;
    private final RowEdit ifFound;
    private final RowEdit ifNone;
    private final Changes changes = new Changes();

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
        boolean takesAll = onDemand && condition == null;
        targets = RowStore.named(plan.store().type().name(), scope).stream()
                .map(store -> new Target(
                        store,
                        takesAll ? store::contents : onDemand ? store.rows::toList : store.lookup(access, scope)))
                .toArray(Target[]::new);
        ifFound = switch (plan) {
            case Action.Select action -> action.delete() ? RowEdit.DELETE : RowEdit.KEEP;
            case Action.Delete delete -> RowEdit.DELETE;
            case Action.Change change -> RowEdit.update(change.update(), plan.store(), scope);
            case Action.Merge merge -> RowEdit.merge(merge.matched(), plan.store(), scope);
        };
        ifNone = plan instanceof Action.Merge merge
                ? RowEdit.merge(merge.notMatched(), plan.store(), scope)
                : RowEdit.KEEP;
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
        for (Target target : targets) {
            runOn(target.store(), target.lookup());
        }
    }

    private List<Row> find(Lookup lookup) {
        Iterable<Row> candidates = lookup.candidates();
        if (candidates instanceof List<Row> only && only.size() == 1) {
            return matches(only.get(0)) ? only : List.of();
        }
        List<Row> found = List.of();
        for (Row row : candidates) {
            if (matches(row)) {
                found = Changes.with(found, row);
            }
        }
        return found;
    }

    private boolean matches(Row row) {
        scope.frame().slots[slot] = row;
        return where.test(scope.frame());
    }

    private void runOn(RowStore store, Lookup lookup) {
        List<Row> found = find(lookup);
        if (select != null) {
            select.accept(found);
        }
        changes.begin(found);
        if (found.isEmpty()) {
            edit(ifNone, null, store);
        }
        for (int i = 0; i < found.size(); i++) {
            edit(ifFound, found.get(i), store);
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
        } else if (!(plan instanceof Action.Select)) {
            scope.statement().emit(store.asStored(changes.entering), changes.leaving);
        }
    }

    private void edit(RowEdit edit, @Nullable Row row, RowStore store) {
        scope.frame().slots[slot] = row;
        Row after = edit.apply(row, store, changes);
        if (after != row) {
            changes.add(row, after);
        }
    }
}
