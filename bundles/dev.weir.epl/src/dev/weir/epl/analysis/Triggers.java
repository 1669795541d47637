package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.DeleteRows;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.MergeRows;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.OutputClause;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.ast.SetVariables;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.plan.Action;
import dev.weir.plan.Assignment;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code on …} statements: select, split, update, delete, merge and set. */
final class Triggers {
    private Triggers() {}

    static Body of(OnTrigger node, Scope root) {
        StreamSpec spec = node.getStream();
        if (spec.getWindows() != null || spec.getRetain() != null || spec.isUnidirectional()) {
            throw Rejection.of(
                    spec.getWindows() != null ? spec.getWindows() : spec,
                    EplCode.INVALID_WINDOW,
                    "A trigger acts on each event once, and keeps none. Remove its window.");
        }
        Streams.Analyzed trigger = Streams.of(spec, root.state().newSlot(), null, root.withSubqueries(true));
        if (trigger.isTable()) {
            throw Rejection.of(
                    spec, EplCode.INVALID_TABLE_USE, "A table puts out no events to act on. Use a named window.");
        }
        ContextUse.checkPartitioned(List.of(trigger.stream().source()), spec, root.state());
        Scope scope = root.with(trigger.binding()).withSubqueries(true).covering(node);
        return new Body.On(
                trigger.stream().source(),
                switch (node.getAction()) {
                    case SetVariables set -> set(set, scope);
                    case UpdateRows update -> StoreActions.update(update, scope);
                    case DeleteRows delete -> StoreActions.delete(delete, scope);
                    case MergeRows merge -> Merges.of(merge, scope);
                    case null, default ->
                        node.getQueries().size() == 1
                                        && node.getQueries().getFirst().getFrom() != null
                                ? StoreActions.select(node.getQueries().getFirst(), scope)
                                : split(node.getQueries(), scope);
                });
    }

    private static Action set(SetVariables node, Scope scope) {
        List<Assignment> assignments = new ArrayList<>();
        Map<String, Expr> columns = new LinkedHashMap<>();
        for (SetItem item : node.getAssignments()) {
            Assignment.ToVariable assignment = Assignments.toVariable(item, scope);
            assignments.add(assignment);
            columns.put(assignment.variable(), assignment.value());
        }
        return new Action.SetVariables(
                List.copyOf(assignments), Terms.row(Terms.ANONYMOUS, columns).type());
    }

    private static Action split(List<SelectQuery> queries, Scope scope) {
        List<Action.Insert> inserts = new ArrayList<>();
        OutputClause output = queries.getLast().getOutput();
        for (SelectQuery query : queries) {

            Clauses.allow(
                    query,
                    "a split stream",
                    query == queries.getLast()
                            ? "insert where output contained containedName"
                            : "insert where contained containedName");
            InsertClause insert = query.getInsert();
            if (insert == null) {
                throw Rejection.of(
                        query,
                        EplCode.INVALID_SELECT,
                        "This 'select' has nothing to read and nowhere to go."
                                + " Add 'from' and a named window or table, or put 'insert into' before it.");
            }
            Source.Contained each = query.getContained().isEmpty() ? null : contained(query, scope);
            Scope inside = (each == null ? scope : scope.with(element(query, each, scope))).in("a split stream");
            Expr where = Expressions.optionalCondition(query.getWhere(), inside);
            SelectList list = new SelectList(inside, inside.levels().getFirst()).add(query.getItems());
            Expr row = new Inserts(insert, insert.getColumns(), scope).into(insert.getName(), list);
            inserts.add(new Action.Insert(where, ((EventType) row.type()).name(), row, each));
        }
        if (output != null
                && (!output.eContents().isEmpty()
                        || !String.valueOf(output.getMode()).matches("first|all"))) {
            throw Rejection.of(
                    output,
                    EplCode.MISPLACED_CLAUSE,
                    "A split stream ends with 'output first' or 'output all'. Remove the rest.");
        }
        return new Action.Split(
                List.copyOf(inserts), output != null && output.getMode().equals("all"));
    }

    private static Source.Contained contained(SelectQuery query, Scope scope) {
        Binding trigger = scope.levels().getFirst().getFirst();
        Expr.Slot event = (Expr.Slot) trigger.value();
        return ContainedEvents.of(
                query.getContained(),
                new Source.Events(event.slot(), (EventType) event.type(), null),
                trigger,
                scope.state().newSlot(),
                false,
                scope);
    }

    private static Binding element(SelectQuery query, Source.Contained each, Scope scope) {
        Expr value = new Expr.Slot(each.slot(), each.type());
        String name = query.getContainedName();
        return Binding.event(
                name == null
                        ? null
                        : new Symbol(
                                Symbol.Kind.STREAM_ALIAS,
                                name,
                                null,
                                each.type(),
                                scope.state().locate(query, "containedName")),
                value);
    }
}
