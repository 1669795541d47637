package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Star;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** {@code create table}, and reading a row by its key. */
final class Tables {
    private Tables() {}

    static Body create(CreateTable node, Scope scope) {
        StatementState state = scope.state();
        List<ColumnDeclaration> written = node.getColumns().getColumns();
        Map<Integer, Declared.TableColumn> aggregates = new TreeMap<>();
        EventType type =
                new EventType(node.getName(), Schemas.columns(node.getColumns(), node.getName(), scope, column -> {
                    if (column.getArguments() == null) {
                        return TypeNames.of(column.getType(), scope);
                    }
                    AggregateCall call = aggregate(column, scope);
                    aggregates.put(written.indexOf(column), new Declared.TableColumn(call, column));
                    return call.type();
                }));
        state.complexity().check(type, node);
        List<Integer> keys = IntStream.range(0, written.size())
                .filter(column -> written.get(column).isPrimaryKey())
                .boxed()
                .toList();
        Symbol symbol = state.declare(node, Symbol.Kind.TABLE, node.getName(), type);
        state.declarations()
                .add(
                        new Declared.Table(symbol, type, keys, aggregates, state.contextName()),
                        Nodes.range(node, "name"));
        return new Body.CreateTable(
                type,
                keys,
                aggregates.entrySet().stream()
                        .map(entry -> new Body.TableAggregate(
                                entry.getKey(), entry.getValue().call()))
                        .toList());
    }

    /** Types stand where a call has values, as in {@code sum(int)}, so each is bound to a null of that type. */
    private static AggregateCall aggregate(ColumnDeclaration column, Scope root) {
        String name = column.getType().getName().toLowerCase(Locale.ROOT);
        if (!AggregateCalls.exists(name, column.getType(), root)) {
            throw Rejection.unknown(
                    Nodes.range(column.getType()),
                    EplCode.UNKNOWN_FUNCTION,
                    "There is no aggregate '" + name + "'.",
                    name,
                    Catalog.names(Catalog.Kind.AGGREGATE),
                    "Write one such as sum(int) or count(*), or a plain type.");
        }
        root.state().use(column.getType(), "name", Symbol.builtIn(Symbol.Kind.FUNCTION, name));
        if (column.isPrimaryKey() || name.equals("first") || name.equals("last")) {
            throw Rejection.of(
                    column,
                    EplCode.INVALID_DECLARATION,
                    column.isPrimaryKey()
                            ? "An aggregate cannot be a primary key. Key the table by a plain column."
                            : "A table keeps no '" + name + "'. Use " + name + "ever(type), or window(*) and its ."
                                    + name + "() method.");
        }
        EventType events = Sources.typeAnnotation(column.getAnnotations(), root);
        Scope scope = root.in("a table's column");
        Call call = Call.of(column.getType(), name, column.getArguments(), scope, Catalog.Kind.AGGREGATE);
        if (events != null) {
            scope = scope.with(Binding.event(null, new Expr.Slot(0, events)).with(Binding.History.HELD));
        } else if (name.matches("window|sorted|m..by.*")
                || !name.startsWith("count")
                        && call.arguments().stream().anyMatch(argument -> argument.getValue() instanceof Star)) {
            throw Rejection.of(
                    column,
                    EplCode.INVALID_DECLARATION,
                    "'" + name + "' holds events, and needs to know of which type. Add @type(EventType) after it.");
        }
        if (name.equals("countminsketch")) {
            return Sketches.column(call, scope);
        }
        for (Argument argument : call.arguments()) {
            Expression value = argument.getSecond() != null ? argument.getSecond() : argument.getValue();
            if (events == null && (value instanceof Name || value instanceof Chain)
                    || value instanceof Name word && TypeNames.builtIn(word.getName()) != null) {
                root.state().standIn(value, new Expr.Slot(0, TypeNames.written(value, root)));
            }
        }
        AggregateCall typed = AggregateCalls.typed(call, column.getArguments().isDistinct(), scope);
        return new AggregateCall(
                typed.kind(),
                typed.arguments().stream().map(Tables::blank).toList(),
                typed.distinct(),
                typed.filter() == null ? null : Terms.nothing(Scalar.BOOLEAN),
                typed.order().stream()
                        .map(key -> new SortKey(blank(key.value()), key.descending()))
                        .toList(),
                typed.type(),
                typed.extension());
    }

    private static Expr blank(Expr value) {
        return value instanceof Expr.Constant ? value : Terms.nothing(value.type());
    }

    static Expr row(Declared.Table table, Name node, List<Expression> keys, Scope scope) {
        EventType type = table.type();
        if (keys.size() != table.keys().size()) {
            List<String> names =
                    table.keys().stream().map(key -> type.property(key).name()).toList();
            throw Rejection.ofName(
                    node,
                    EplCode.INVALID_TABLE_USE,
                    names.isEmpty()
                            ? "'" + type.name() + "' has no primary key. Remove the brackets."
                            : "A row of '" + type.name() + "' is found by its whole key. Write " + type.name() + "["
                                    + String.join(", ", names) + "].");
        }
        return new Expr.TableRow(
                type,
                IntStream.range(0, keys.size())
                        .mapToObj(i -> Expressions.as(
                                type.property(table.keys().get(i)).type(), keys.get(i), scope))
                        .toList());
    }
}
