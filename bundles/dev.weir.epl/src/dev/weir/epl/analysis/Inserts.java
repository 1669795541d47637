package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Precedence;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Fits selected columns to the stream, named window or table that they go into. A new stream takes their shape. */
final class Inserts {
    private final EObject node;
    private final List<String> written;
    private final Scope scope;
    private final StatementState state;

    /** @param node has the features {@code name} and {@code columns} */
    Inserts(EObject node, List<String> written, Scope scope) {
        this.node = node;
        this.written = written;
        this.scope = scope;
        this.state = scope.state();
        for (EObject part : node.eContents()) {
            if (part instanceof Precedence) {
                state.warn(
                        Rejection.of(
                                part,
                                EplCode.NO_EFFECT,
                                "Events are inserted in order, as with Esper's default settings. To go first, give the statement a @priority."));
            }
        }
    }

    Expr into(String name, SelectList list) {
        Declared target = state.find(name);
        if (target == null && !state.onDemand()) {
            target = Schemas.ofClass(name, Nodes.range(node, "name"), state);
        }
        if (target == null && !state.onDemand()) {
            return intoNewStream(name, list);
        }
        return into(
                state.onDemand() ? Sources.store(name, node, "name", state) : Sources.rows(name, node, "name", state),
                list);
    }

    private Expr intoNewStream(String name, SelectList list) {
        state.declarations().passOverIfFailed(name);
        List<SelectList.Column> columns = renamed(list.columns());
        Expr whole = list.isWholeEvent() ? list.expandedEvent() : null;
        Expr.NewRow row = Terms.row(name, SelectList.byName(columns));
        EventType type = new EventType(
                name, row.type().properties(), whole == null ? null : ((EventType) whole.type()).javaClass());
        state.complexity().check(type, node);
        Symbol symbol = state.declare(node, Symbol.Kind.EVENT_TYPE, name, type);
        Declared.Traits source = whole == null ? null : state.declarations().traits((EventType) whole.type());
        state.declarations()
                .add(
                        new Declared.Events(symbol, type, source == null ? Declared.Traits.NONE : source.copy()),
                        Nodes.range(node, "name"));
        for (int i = 0; i < columns.size(); i++) {
            Symbol origin = columns.get(i).symbol();
            Location location = !written.isEmpty()
                    ? new Location(state.file().name(), Nodes.range(node, "columns", i))
                    : origin != null && origin.name().equals(columns.get(i).name()) ? origin.declaration() : null;
            state.declarations().locateProperty(name, columns.get(i).name(), location);
        }
        return new Expr.NewRow(type, row.values(), whole);
    }

    Expr into(Declared.Rows target, SelectList list) {
        ContextUse.checkInsert(target, Nodes.range(node, "name"), state);
        EventType type = target.type();
        List<SelectList.Column> columns = renamed(list.columns());
        Expr whole = list.isWholeEvent() ? list.expandedEvent() : lone(columns, type);
        Declared.Traits traits = state.declarations().traits(type);
        if (whole == null && traits.variants() != null && !traits.takesAnything()) {
            throw Rejection.ofName(
                    node,
                    EplCode.INVALID_INSERT,
                    "'" + type.name()
                            + "' takes whole events of the types that it lists. Write 'select *', or declare it 'as *'.");
        }
        if (whole == null) {
            return traits.takesAnything()
                    ? new Expr.NewRow(
                            type,
                            List.of(),
                            Conversions.convert(Terms.row(Terms.ANONYMOUS, SelectList.byName(columns)), Scalar.OBJECT))
                    : row(target, columns);
        }
        return wholeEvent(target, whole, columns);
    }

    /** The event itself, or else a copy of the properties that the target has too. */
    private Expr wholeEvent(Declared.Rows target, Expr whole, List<SelectList.Column> columns) {
        EventType type = target.type();
        Declared.Traits traits = state.declarations().traits(type);
        EventType source = (EventType) whole.type();
        boolean refused = traits.variants() != null
                ? !traits.variants().isEmpty()
                        && traits.variants().stream()
                                .noneMatch(variant -> state.declarations().isA(source, variant))
                : traits.copied() && !Conversions.widens(source, type);
        if (refused) {
            throw Rejection.ofName(
                    node,
                    EplCode.INVALID_INSERT,
                    "'" + type.name() + "' does not take " + Expressions.describe(source)
                            + ". Select the columns that it has by name, or insert into another stream.");
        }
        List<SelectList.Column> shared = IntStream.range(0, source.size())
                .filter(column -> type.indexOf(source.property(column).name()) >= 0)
                .mapToObj(column -> new SelectList.Column(
                        source.property(column).name(),
                        Terms.field(whole, column),
                        columns.getFirst().node(),
                        null,
                        true))
                .toList();
        return source.equals(type)
                ? whole
                : new Expr.NewRow(
                        type,
                        row(target, shared).values(),
                        traits.variants() == null ? whole : Conversions.convert(whole, Scalar.OBJECT));
    }

    /** {@code insert into W select a from pattern [a=…]} inserts the event itself. */
    private static @Nullable Expr lone(List<SelectList.Column> columns, EventType target) {
        return columns.size() == 1
                        && target.indexOf(columns.getFirst().name()) < 0
                        && columns.getFirst().value().type() instanceof EventType event
                        && Conversions.widens(event, target)
                ? columns.getFirst().value()
                : null;
    }

    private Expr.NewRow row(Declared.Rows target, List<SelectList.Column> columns) {
        EventType type = target.type();
        SelectList.byName(columns);
        List<Expr> values = nulls(type);
        for (int i = 0; i < columns.size(); i++) {
            SelectList.Column column = columns.get(i);
            int position = type.indexOf(column.name());
            if (position < 0 && column.expanded()) {
                continue;
            }
            Range range = written.isEmpty() ? Nodes.range(column.node(), "name") : Nodes.range(node, "columns", i);
            if (position < 0) {
                throw UnknownNames.property(range, type, column.name());
            }
            if (!written.isEmpty() || column.node().getName() != null) {
                state.findings()
                        .use(
                                state.file(),
                                written.isEmpty() ? column.node() : node,
                                written.isEmpty() ? "name" : "columns",
                                written.isEmpty() ? 0 : i,
                                state.property(type, position));
            }
            values.set(
                    position,
                    fitted(target, position, column.value(), column.node().getValue(), scope));
        }
        return new Expr.NewRow(type, List.copyOf(values), null);
    }

    /** {@code values (…)} of an on-demand insert. */
    Expr values(Declared.Rows target, Arguments row) {
        EventType type = target.type();
        List<Expression> nodes =
                Call.of(node, "values", row, scope, Catalog.Kind.FUNCTION).values();
        if (written.isEmpty() ? nodes.size() > type.size() : nodes.size() != written.size()) {
            throw wrongCount(written.isEmpty() ? type.size() : written.size(), nodes.size());
        }
        List<Expr> values = nulls(type);
        for (int i = 0; i < nodes.size(); i++) {
            int position = written.isEmpty() ? i : type.indexOf(written.get(i));
            if (position < 0) {
                throw UnknownNames.property(Nodes.range(node, "columns", i), type, written.get(i));
            }
            values.set(
                    position,
                    fitted(
                            target,
                            position,
                            Expressions.of(
                                    nodes.get(i), scope, type.property(position).type()),
                            nodes.get(i),
                            scope));
        }
        return new Expr.NewRow(type, List.copyOf(values), null);
    }

    /** A null for each column, to be replaced where there is a value. */
    private static List<Expr> nulls(EventType type) {
        List<Expr> nulls = new ArrayList<>();
        type.properties().forEach(property -> nulls.add(Terms.nothing(property.type())));
        return nulls;
    }

    /** A value for a column, whether inserted or assigned. */
    static Expr fitted(Declared.Rows target, int column, Expr value, EObject node, Scope scope) {
        Property property = target.type().property(column);
        if (target instanceof Declared.Table table && table.aggregates().containsKey(column)) {
            throw Rejection.of(
                    node, EplCode.READ_ONLY, "'" + property.name() + "' is an aggregate. Feed it with 'into table'.");
        }
        Expr fitting = property.type() instanceof ArrayType array
                        && array.element() instanceof EventType
                        && value.type() instanceof EventType
                ? value instanceof Expr.SubqueryResult
                        ? Subqueries.allRows(value)
                        : Terms.call(Builtin.ARRAY, new ArrayType(value.type()), value)
                : value;
        if (!Expressions.fits(fitting.type(), property.type(), scope)) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "'" + property.name() + "' of '" + target.type().name() + "' is "
                            + Expressions.describe(property.type()) + ", but this is "
                            + Expressions.describe(value.type()) + ". Convert it with cast(…).");
        }
        return Conversions.convert(fitting, property.type());
    }

    private List<SelectList.Column> renamed(List<SelectList.Column> columns) {
        if (written.isEmpty()) {
            return columns;
        }
        if (columns.stream().anyMatch(SelectList.Column::expanded)) {
            throw Rejection.ofName(
                    node,
                    EplCode.INVALID_INSERT,
                    "A list of columns cannot be filled by '*'. Select a value for each, or remove the list.");
        }
        if (written.size() != columns.size()) {
            throw wrongCount(written.size(), columns.size());
        }
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new SelectList.Column(
                        written.get(i), columns.get(i).value(), columns.get(i).node(), null, false))
                .toList();
    }

    private Rejection wrongCount(int columns, int values) {
        return Rejection.of(
                node,
                EplCode.INVALID_INSERT,
                "The number of columns is " + columns + ", but the number of values is " + values
                        + ". Give one value for each column.");
    }
}
