package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.MergeCase;
import dev.weir.epl.ast.MergeInsert;
import dev.weir.epl.ast.MergeRows;
import dev.weir.epl.ast.MergeStep;
import dev.weir.epl.ast.MergeUpdate;
import dev.weir.epl.ast.SetItem;
import dev.weir.plan.Action;
import dev.weir.plan.Assignment;
import dev.weir.plan.Expr;
import dev.weir.plan.Update;
import java.util.ArrayList;
import java.util.List;

/** {@code on … merge}. When nothing matched there is no row, so those clauses see only the trigger. */
final class Merges {
    private final StoreActions.Target target;
    private final Scope trigger;

    private Merges(StoreActions.Target target, Scope trigger) {
        this.target = target;
        this.trigger = trigger;
    }

    static Action of(MergeRows node, Scope scope) {
        return new Merges(StoreActions.Target.named(node.getTarget(), node, node.getName(), scope), scope)
                .analyze(node);
    }

    private Action analyze(MergeRows node) {
        if (node.getInsert() != null) {
            Action.MergeClause always = new Action.MergeClause(null, List.of(insert(node.getInsert(), trigger)));
            return new Action.Merge(
                    target.store(), new Expr.Constant(Scalar.BOOLEAN, false), List.of(), List.of(always));
        }
        Expr where = target.where(node.getWhere());
        List<Action.MergeClause> matched = new ArrayList<>();
        List<Action.MergeClause> unmatched = new ArrayList<>();
        for (MergeCase clause : node.getCases()) {
            Scope scope = (clause.isUnmatched() ? trigger : target.scope())
                    .in("'merge'")
                    .covering(clause);
            Expr condition = Expressions.optionalCondition(clause.getCondition(), scope);
            List<Action.MergeStep> steps = clause.getSteps().stream()
                    .map(step -> step(step, clause, scope))
                    .toList();
            (clause.isUnmatched() ? unmatched : matched).add(new Action.MergeClause(condition, steps));
        }
        return new Action.Merge(target.store(), where, List.copyOf(matched), List.copyOf(unmatched));
    }

    private Action.MergeStep step(MergeStep node, MergeCase clause, Scope scope) {
        if (node instanceof MergeInsert insert) {
            return insert(insert, scope);
        }
        if (clause.isUnmatched()) {
            throw Rejection.of(
                    node,
                    EplCode.MISPLACED_CLAUSE,
                    "When nothing matched, there is no row to update or delete. Insert one, or move this to 'when matched'.");
        }
        Expr where = Expressions.optionalCondition(node.getWhere(), scope);
        if (!(node instanceof MergeUpdate written)) {
            return new Action.DeleteRow(where);
        }
        Update update = Assignments.update(written.getAssignments(), target.rows(), target.row(), trigger);
        List<SetItem> items = written.getAssignments().stream()
                .filter(item -> !Assignments.isReset(item))
                .toList();
        for (int i = 0; i < update.assignments().size(); i++) {
            if (target.rows() instanceof Declared.Table table
                    && update.assignments().get(i) instanceof Assignment.ToColumn set
                    && table.keys().contains(set.column())) {
                throw Rejection.of(
                        items.get(i).getTarget(),
                        EplCode.READ_ONLY,
                        "'merge' cannot change a primary key. Delete the row and insert another.");
            }
        }
        return new Action.UpdateRow(where, update);
    }

    private Action.Insert insert(MergeInsert node, Scope scope) {
        Expr where = Expressions.optionalCondition(node.getWhere(), scope);
        SelectList list = new SelectList(scope, trigger.levels().getFirst()).add(node.getItems());
        Inserts inserts = new Inserts(node, node.getColumns(), scope);
        Expr row = node.getName() == null ? inserts.into(target.rows(), list) : inserts.into(node.getName(), list);
        return new Action.Insert(where, ((EventType) row.type()).name(), row);
    }
}
