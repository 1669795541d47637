package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Grouping;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * Plans {@code from (select …)} as a statement that inserts into a stream of its own. Equal ones share that stream. Its
 * name comes from the plan and not from its position, so that saved state finds it again.
 */
final class DerivedStreams {
    private DerivedStreams() {}

    static EventType ofQuery(SelectQuery query, StatementState outer) {
        StatementState state = outer.nested();
        Body.Select select;
        try {
            select = Queries.of(query, Scope.root(state));
        } finally {
            outer.diagnostics().addAll(state.diagnostics());
        }
        return streamOf(select, state, outer);
    }

    /** For a statistic that a window follows. A stream would mix a context's partitions, so there it stays in its statement. */
    static Source ofStatistic(Stream statistic, int slot, EObject window, StatementState state) {
        if (state.onDemand()) {
            throw Rejection.of(
                    window,
                    EplCode.NOT_SUPPORTED,
                    "A window after a statistic is not supported here. Use 'insert into', and put this window on the new stream.");
        }
        if (state.context() != null) {
            return new Source.Derived(state.newSlot(), statistic);
        }
        Selection all = new Selection(
                Selection.Streams.INSERT,
                false,
                new Expr.Slot(statistic.slot(), statistic.type()),
                List.of(),
                List.of(),
                Grouping.PLAIN,
                null,
                List.of(),
                null,
                null);
        Body.Select select = new Body.Select(List.of(statistic), List.of(), null, all, null, null, null);
        return new Source.Events(slot, streamOf(select, state, state), null);
    }

    private static EventType streamOf(Body.Select select, StatementState state, StatementState outer) {
        String name = outer.declarations()
                .nameDerived(
                        "derived-%08x".formatted((state.contextName() + " " + select + state.subqueries()).hashCode()),
                        Arrays.asList(state.contextName(), select, state.subqueries()));
        EventType selected = select.selection().type();
        EventType type = new EventType(name, selected.properties(), selected.javaClass());
        if (outer.find(name) == null) {
            outer.declarations().add(Declared.Events.implicit(type), outer.range());
            outer.helpers().addAll(state == outer ? List.of() : state.helpers());
            outer.helpers()
                    .add(Statements.plan(
                            name, false, new Annotations(List.of(), 0, false), insertingInto(type, select), state));
        }
        return type;
    }

    private static Body insertingInto(EventType stream, Body.Select select) {
        Selection selection = select.selection();
        Expr row = new Expr.NewRow(
                stream,
                IntStream.range(0, stream.size())
                        .mapToObj(column -> Terms.field(selection.row(), column))
                        .toList(),
                selection.row() instanceof Expr.NewRow ? null : selection.row());
        Selection inserting = new Selection(
                selection.streams(),
                selection.distinct(),
                row,
                selection.aggregates(),
                selection.groupBy(),
                selection.grouping(),
                selection.having(),
                selection.orderBy(),
                selection.limit(),
                selection.offset());
        InsertInto into = new InsertInto(stream.name(), selection.streams());
        return new Body.Select(select.streams(), select.joins(), select.where(), inserting, select.rate(), into, null);
    }
}
