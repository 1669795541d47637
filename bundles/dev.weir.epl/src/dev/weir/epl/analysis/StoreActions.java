package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.DeleteRows;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Selecting, updating and deleting the rows of a named window or table, on a trigger or on demand. */
final class StoreActions {
    /**
     * A store that an action works on.
     *
     * @param scope sees the store's row and the trigger together
     */
    record Target(Declared.Rows rows, Source.Store store, Binding row, Scope scope) {
        /** @param node has the feature {@code name} for the alias */
        static Target of(Declared.Rows rows, Range range, EObject node, @Nullable String alias, Scope outer) {
            StatementState state = outer.state();
            ContextUse.checkSame(rows, range, state);
            Expr.Slot slot = new Expr.Slot(state.newSlot(), rows.type());
            Binding row = Binding.event(Sources.alias(node, alias, rows.type(), state), slot)
                    .with(Binding.History.HELD);
            List<Binding> level = new ArrayList<>(List.of(row));
            outer.streams().forEach(trigger -> level.add(trigger.with(Binding.History.HELD)));
            if (alias != null && outer.streams().stream().anyMatch(trigger -> alias.equals(trigger.name()))) {
                throw Rejection.ofName(
                        node, EplCode.DUPLICATE_NAME, "Two streams are named '" + alias + "'. Rename one.");
            }
            Scope scope = outer.root().with(level).withSubqueries(true).covering(node);
            return new Target(rows, new Source.Store(slot.slot(), rows.type(), null), row, scope);
        }

        static Target named(String name, EObject node, @Nullable String alias, Scope outer) {
            return of(
                    Sources.store(name, node, "target", outer.state()),
                    Nodes.range(node, "target"),
                    node,
                    alias,
                    outer);
        }

        @Nullable
        Expr where(@Nullable Expression condition) {
            return Expressions.optionalCondition(condition, scope.in("'where'"));
        }
    }

    private StoreActions() {}

    static Action delete(DeleteRows node, Scope scope) {
        Target target = Target.named(node.getTarget(), node, node.getName(), scope);
        return new Action.Delete(target.store(), target.where(node.getWhere()));
    }

    static Action update(UpdateRows node, Scope scope) {
        if (node.isIstream()) {
            throw Rejection.of(
                    Nodes.range(node, "istream"),
                    EplCode.MISPLACED_CLAUSE,
                    "'update istream' is a statement of its own. Remove 'istream' here.");
        }
        Target target = Target.named(node.getTarget(), node, node.getName(), scope);
        return new Action.Change(
                target.store(),
                target.where(node.getWhere()),
                Assignments.update(node.getAssignments(), target.rows(), target.row(), scope));
    }

    static Action select(SelectQuery query, Scope scope) {
        Clauses.allow(query, "'on … select'", "insert delete distinct from where groupBy having orderBy limit");
        StreamSpec from = query.getFrom();
        if (!(from.getSource() instanceof EventFilter source)
                || !source.eContents().isEmpty()
                || from.eContents().size() > 1) {
            throw Rejection.of(
                    from,
                    EplCode.INVALID_SELECT,
                    "'on … select' reads a named window or table as it is. Give only its name here, and use 'where'.");
        }
        Target target = Target.of(
                Sources.store(source.getType(), source, "type", scope.state()),
                Nodes.range(source),
                from,
                from.getName(),
                scope);
        Expr where = target.where(query.getWhere());
        Selections selections = new Selections(query, target.scope().covering(query));
        Selection selection = selections.analyze(selections.aggregates());
        return new Action.Select(
                target.store(), where, selection, Selections.target(query, selection), query.isDelete());
    }

    /** {@code update istream}. */
    static Body updateStream(UpdateRows node, Scope root) {
        StatementState state = root.state();
        Declared.Rows rows = Sources.rows(node.getTarget(), node, "target", state);
        if (rows instanceof Declared.Table) {
            throw Rejection.of(
                    Nodes.range(node, "target"),
                    EplCode.INVALID_TABLE_USE,
                    "A table has no stream to update. Write 'on Event update " + node.getTarget() + "'.");
        }
        Expr.Slot slot = new Expr.Slot(state.newSlot(), rows.type());
        Binding row = Binding.event(Sources.alias(node, node.getName(), rows.type(), state), slot);
        Scope outer = root.withSubqueries(true);
        Expr where = Expressions.optionalCondition(
                node.getWhere(), outer.with(row).covering(node).in("'where'"));
        return new Body.UpdateStream(
                new Source.Events(slot.slot(), rows.type(), null),
                where,
                Assignments.updateEvent(node.getAssignments(), rows, row, outer));
    }
}
