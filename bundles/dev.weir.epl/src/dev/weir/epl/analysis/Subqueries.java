package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.SubqueryResult.Kind;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Subquery;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import dev.weir.plan.library.Lists;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Subqueries, in each of the ways that an expression can use one. */
final class Subqueries {
    private Subqueries() {}

    /** As in Esper, only a {@code having} that is false takes away a total; one that is null does not. */
    static Expr single(SelectQuery query, Scope scope) {
        Subquery subquery = analyze(query, scope);
        if (isTotal(subquery) && subquery.having() instanceof Expr having) {
            subquery = with(
                    subquery,
                    Terms.call(Builtin.COALESCE, Scalar.BOOLEAN, having, Expr.Constant.TRUE),
                    subquery.value());
        }
        return result(subquery, Kind.SINGLE, scope);
    }

    static Expr exists(SelectQuery query, Scope scope) {
        return result(analyze(query, true, scope), Kind.EXISTS, scope);
    }

    /** Every row, for a method such as {@code where}; but one that selects {@code window(…)} already gives an array. */
    static Expr collection(SelectQuery query, Scope scope) {
        Subquery subquery = analyze(query, scope);
        boolean array = subquery.value().type() instanceof ArrayType && isTotal(subquery);
        return array ? result(subquery, Kind.SINGLE, scope) : rowsOrNull(subquery, scope);
    }

    /** The right side of {@code in}, {@code any} or {@code all}. */
    static Expr candidates(SelectQuery query, Scope scope) {
        if (query.getItems().size() > 1) {
            throw Rejection.of(
                    query.getItems().get(1),
                    EplCode.INVALID_SUBQUERY,
                    "A subquery after 'in', 'any' or 'all' selects one value. Remove the others, or use 'exists'.");
        }
        Subquery subquery = analyze(query, scope);
        if (isTotal(subquery) && subquery.having() instanceof Expr having) {
            // As in Esper, a total that fails it is a null candidate, and not a missing one.
            subquery = with(
                    subquery,
                    null,
                    Terms.choose(
                            having,
                            subquery.value(),
                            Terms.nothing(subquery.value().type())));
        }
        return result(subquery, Kind.ALL, scope);
    }

    private static boolean isTotal(Subquery subquery) {
        return !subquery.aggregates().isEmpty() && subquery.groupBy().isEmpty();
    }

    private static Subquery with(Subquery total, @Nullable Expr having, Expr value) {
        return new Subquery(total.stream(), total.where(), total.aggregates(), total.groupBy(), having, value);
    }

    /** {@code Window(filter)} before a method such as {@code where}. */
    static Expr contents(Declared.NamedWindow window, Name node, Scope scope) {
        requireAllowed(node, scope);
        Expr.Slot row = new Expr.Slot(scope.state().newSlot(), window.type());
        Expr filter = Sources.filter(node.getArguments(), Binding.event(null, row), scope.closed());
        Stream stream = new Stream(new Source.Store(row.slot(), window.type(), null), Windows.NONE, null, false);
        return rowsOrNull(new Subquery(stream, filter, List.of(), List.of(), null, row), scope);
    }

    /** {@code Table.keys()}: a key of several columns is an array. */
    static Expr keys(Declared.Table table, Name node, Scope scope) {
        requireAllowed(node, scope);
        Expr.Slot row = new Expr.Slot(scope.state().newSlot(), table.type());
        List<Expr> columns =
                table.keys().stream().map(key -> Terms.field(row, key)).toList();
        Stream stream = new Stream(new Source.Store(row.slot(), table.type(), null), Windows.NONE, null, false);
        return result(
                new Subquery(
                        stream,
                        null,
                        List.of(),
                        List.of(),
                        null,
                        columns.size() == 1 ? columns.getFirst() : Constructions.array(columns, Scalar.OBJECT)),
                Kind.ALL,
                scope);
    }

    /** Every row of a subquery that was taken for one, where a collection turns out to be wanted. Other values stay as they are. */
    static Expr allRows(Expr value) {
        if (!(value instanceof Expr.SubqueryResult one)
                || one.kind() != Kind.SINGLE
                || one.type() instanceof ArrayType) {
            return value;
        }
        Type rows = new ArrayType(one.type());
        return Terms.callStatic(Lists.class, "nullIfEmpty", rows, new Expr.SubqueryResult(one.index(), Kind.ALL, rows));
    }

    /** As in Esper, a method on no rows gives null, even {@code countOf}. */
    private static Expr rowsOrNull(Subquery subquery, Scope scope) {
        Expr rows = result(subquery, Kind.ALL, scope);
        return Terms.callStatic(Lists.class, "nullIfEmpty", rows.type(), rows);
    }

    private static Expr result(Subquery subquery, Kind kind, Scope scope) {
        Type value = subquery.value().type();
        return new Expr.SubqueryResult(
                scope.state().add(subquery),
                kind,
                kind == Kind.EXISTS ? Scalar.BOOLEAN : kind == Kind.ALL ? new ArrayType(value) : value);
    }

    private static void requireAllowed(EObject node, Scope scope) {
        if (!scope.subqueries()) {
            boolean nested = EcoreUtil2.getContainerOfType(
                            EcoreUtil2.getContainerOfType(node.eContainer(), SelectQuery.class), Expression.class)
                    != null;
            throw Rejection.of(
                    node,
                    EplCode.INVALID_SUBQUERY,
                    "A subquery cannot be used in " + (nested ? "another subquery" : scope.place())
                            + ". Work its value out in an earlier statement, with 'insert into'.");
        }
    }

    private static Subquery analyze(SelectQuery query, Scope outer) {
        return analyze(query, false, outer);
    }

    /** @param existence whether only the presence of a row matters, so that one event stands for all */
    private static Subquery analyze(SelectQuery query, boolean existence, Scope outer) {
        requireAllowed(query, outer);
        Clauses.allow(query, "a subquery", "distinct from where groupBy having");
        FromClause from = FromClause.of(query, outer.root());
        Streams.Analyzed stream = from.streams().getFirst();
        if (stream.rows() == null || stream.stream().unidirectional()) {
            throw Rejection.of(
                    query.getFrom(),
                    EplCode.INVALID_SUBQUERY,
                    "A subquery reads a stream, a named window or a table. Make one with 'insert into' first.");
        }
        if (outer.state().onDemand()) {
            OnDemand.checkStreams(query, from);
        }
        Scope scope = outer.closed()
                .with(stream.binding())
                .with(Scope.Lookback.STREAMS)
                .covering(query);
        Expr where = Expressions.optionalCondition(query.getWhere(), scope.in("a subquery's 'where'"));
        Selections selections = new Selections(query, scope);
        SelectList list = selections.columns(new OwnAggregates(selections.aggregates(), outer));
        List<AggregateCall> aggregates = selections.aggregates().calls();
        boolean correlated = where != null
                && outer.bindings().stream()
                        .anyMatch(binding -> isOuterEvent(binding) && Terms.reads(where, binding.value()));
        Stream read = stream.stream();
        boolean unbounded = stream.binding().history() == Binding.History.UNBOUNDED;
        if (unbounded && existence && where == null && aggregates.isEmpty()) {
            read = new Stream(read.source(), Windows.of(new Window.Length(Expr.Constant.of(1))), null, false);
        } else if (unbounded && (aggregates.isEmpty() || correlated)) {
            throw Rejection.of(
                    query.getFrom(),
                    EplCode.WINDOW_REQUIRED,
                    "A subquery needs to know which events to keep. Add a window, such as #lastevent or #time(1 min).");
        }
        if (!aggregates.isEmpty()) {
            list.columns()
                    .forEach(column ->
                            selections.requireGrouped(column.value(), column.node(), "a subquery with aggregates"));
        }
        boolean oneValue = query.getItems().size() == 1 && list.expandedEvent() == null;
        return new Subquery(
                read,
                where,
                aggregates,
                selections.groupBy(),
                selections.having(),
                oneValue ? list.columns().getFirst().value() : list.row());
    }

    private static boolean isOuterEvent(Binding binding) {
        return !"context".equals(binding.name()) && !(binding.value() instanceof Expr.Constant);
    }

    /** A subquery's aggregates are kept up as its own events arrive, when there is no outer event to read. */
    private record OwnAggregates(Aggregator running, Scope outer) implements Aggregator {
        @Override
        public Expr add(AggregateCall call, EObject written) {
            for (Binding binding : outer.bindings()) {
                if (isOuterEvent(binding)
                        && call.arguments().stream().anyMatch(argument -> Terms.reads(argument, binding.value()))) {
                    throw Rejection.of(
                            written,
                            EplCode.INVALID_SUBQUERY,
                            "A subquery's aggregate cannot read the outer '" + binding.label()
                                    + "'. Use it in the subquery's 'where', or outside the aggregate.");
                }
            }
            return running.add(call, written);
        }
    }
}
