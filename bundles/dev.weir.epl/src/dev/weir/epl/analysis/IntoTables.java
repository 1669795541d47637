package dev.weir.epl.analysis;

import dev.weir.api.Property;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;

/** {@code into table}: each selected aggregate feeds the table's column of the same name. */
final class IntoTables implements Aggregator {
    private final SelectQuery query;
    private final Aggregator.Running running;
    private final Declared.Table table;
    private final List<Integer> columns = new ArrayList<>();

    IntoTables(SelectQuery query, Aggregator.Running running, StatementState state) {
        this.query = query;
        this.running = running;
        if (!(Sources.store(query.getIntoTable(), query, "intoTable", state) instanceof Declared.Table found)) {
            throw invalid(
                    Nodes.range(query, "intoTable"),
                    "'" + query.getIntoTable() + "' is a named window. Use 'insert into'.");
        }
        this.table = found;
        ContextUse.checkSame(table, Nodes.range(query, "intoTable"), state);
    }

    /** {@code sorted()} and {@code maxbyever()} take their keys from the table's declaration. */
    @Override
    public Call complete(Call call) {
        if (!call.name().matches("sorted|m..by.*")) {
            return call;
        }
        if (call.arguments().stream().anyMatch(argument -> !(argument.getValue() instanceof Star))) {
            throw invalid(
                    Nodes.range(call.owner()),
                    "The table's column already says how to sort. Write " + call.name() + "().");
        }
        return new Call(
                call.owner(),
                call.name(),
                declared(call.owner()).written().getArguments().getItems(),
                call.usage());
    }

    @Override
    public Expr add(AggregateCall call, EObject written) {
        Declared.TableColumn column = declared(written);
        AggregateCall expected = column.call();
        if (call.kind() != expected.kind()
                || !Objects.equals(call.extension(), expected.extension())
                || call.distinct() != expected.distinct()
                || (call.filter() == null) != (expected.filter() == null)
                || !types(call).equals(types(expected))) {
            ColumnDeclaration declaration = column.written();
            throw invalid(
                    Nodes.range(written),
                    "The column '" + declaration.getName() + "' is "
                            + declaration.getType().getName() + ColumnNames.arguments(declaration.getArguments())
                            + (call.kind().name().equals(expected.kind() + "_EVER")
                                    ? ", which needs a stream whose events leave. Add a window, or declare the column with 'ever'."
                                    : ". Select the same aggregate, of the same type."));
        }
        columns.add(table.type().column(column.written().getName()));
        Expr value = running.add(call, written);
        return call.kind() == AggregateCall.Kind.COUNT_MIN_SKETCH ? Terms.nothing(value.type()) : value;
    }

    private static List<Type> types(AggregateCall call) {
        return call.arguments().stream().map(Expr::type).toList();
    }

    private Declared.TableColumn declared(EObject written) {
        if (!(written.eContainer() instanceof SelectItem item) || item.getName() == null) {
            throw invalid(
                    Nodes.range(written),
                    "Each aggregate feeds one column of the table. Select it on its own, with 'as' and the column's name.");
        }
        int position = table.type().indexOf(item.getName());
        if (position < 0) {
            throw UnknownNames.property(Nodes.range(item, "name"), table.type(), item.getName());
        }
        Declared.TableColumn column = table.aggregates().get(position);
        if (column == null) {
            throw invalid(
                    Nodes.range(item, "name"),
                    "'" + item.getName() + "' is a plain column. Declare it as an aggregate, or set it with 'merge'.");
        }
        return column;
    }

    Body.IntoTable analyze(Selection selection) {
        Range name = Nodes.range(query, "intoTable");
        if (columns.isEmpty() || columns.size() != selection.aggregates().size()) {
            throw invalid(
                    name,
                    "'into table' feeds a table's aggregates, and needs them all in 'select'. For plain columns, use 'insert into'.");
        }
        List<Property> keys = table.keys().stream().map(table.type()::property).toList();
        if (!keys.stream()
                .map(Property::type)
                .toList()
                .equals(selection.groupBy().stream().map(Expr::type).toList())) {
            throw invalid(
                    name,
                    keys.isEmpty()
                            ? "'" + table.type().name() + "' has no primary key. Remove 'group by'."
                            : "'group by' must give the table's key, with the same types. Group by ("
                                    + keys.stream().map(Property::toString).collect(Collectors.joining(", ")) + ").");
        }
        return new Body.IntoTable(table.type().name(), List.copyOf(columns));
    }

    private static Rejection invalid(Range range, String message) {
        return Rejection.of(range, EplCode.INVALID_TABLE_USE, message);
    }
}
