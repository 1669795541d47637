package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.RowUpdate;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Action;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.Update;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@code on} statement does to a row that it has found, compiled. */
@FunctionalInterface
interface RowEdit {
    RowEdit KEEP = (row, store, changes) -> row;
    RowEdit DELETE = (row, store, changes) -> null;

    /**
     * Returns what takes the row's place; null for nothing.
     *
     * @param row null if none was found, or an earlier step has deleted it
     * @param changes takes any rows that are inserted besides
     */
    @Nullable
    Row apply(@Nullable Row row, RowStore store, Changes changes);

    static RowEdit update(Update plan, Source.Store target, Scope scope) {
        RowUpdate update = new RowUpdate(plan, target, scope);
        return (row, store, changes) -> {
            if (row != null && plan.resets() != null) {
                store.reset(row, plan.resets());
            }
            return row == null ? null : update.apply(row);
        };
    }

    /** The steps of the first clause whose condition holds. */
    static RowEdit merge(List<Action.MergeClause> clauses, Source.Store target, Scope scope) {
        RowEdit otherwise = KEEP;
        for (Action.MergeClause clause : clauses.reversed()) {
            RowEdit steps = clause.steps().stream()
                    .map(step -> choice(step.where(), step(step, target, scope), KEEP, scope))
                    .reduce(RowEdit::then)
                    .orElse(KEEP);
            otherwise = choice(clause.condition(), steps, otherwise, scope);
        }
        return otherwise;
    }

    private RowEdit then(RowEdit next) {
        return (row, store, changes) -> next.apply(apply(row, store, changes), store, changes);
    }

    private static RowEdit choice(@Nullable Expr when, RowEdit then, RowEdit otherwise, Scope scope) {
        Condition condition = scope.compiler().condition(when);
        return when == null
                ? then
                : (row, store, changes) ->
                        (condition.test(scope.frame()) ? then : otherwise).apply(row, store, changes);
    }

    private static RowEdit step(Action.MergeStep step, Source.Store target, Scope scope) {
        return switch (step) {
            case Action.DeleteRow delete -> DELETE;
            case Action.UpdateRow update -> update(update.update(), target, scope);
            case Action.Insert insert ->
                insert(insert, insert.target().equals(target.type().name()), scope);
        };
    }

    private static RowEdit insert(Action.Insert plan, boolean intoStore, Scope scope) {
        Evaluator value = scope.compiler().value(plan.row());
        return (row, store, changes) -> {
            BaseRow built = (BaseRow) value.require(scope.frame());
            if (intoStore) {
                changes.add(null, built.copy());
            } else {
                scope.insert(plan.target(), built);
            }
            return row;
        };
    }
}
