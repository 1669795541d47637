package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.ExternalSource;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code sql:db['select … ${id}']} in a {@code from} clause. */
final class DatabaseLookups {
    private final ExternalSource node;
    private final Range literal;
    private final Scope scope;

    private DatabaseLookups(ExternalSource node, Scope scope) {
        this.node = node;
        this.literal = Nodes.range(node, "sql");
        this.scope = scope;
    }

    static boolean isLookup(StreamSpec spec) {
        return spec.getSource() instanceof ExternalSource;
    }

    /** @param scope has the streams that the parameters may read */
    static Source of(StreamSpec spec, int slot, Scope scope) {
        ExternalSource node = (ExternalSource) spec.getSource();
        boolean method = node.getKind().equalsIgnoreCase("method");
        if (!method && !node.getKind().equalsIgnoreCase("sql")) {
            throw Rejection.of(
                    node,
                    EplCode.NOT_SUPPORTED,
                    "'" + node.getKind()
                            + ":' sources are not supported. Ask a database with 'sql:', or Java with 'method:'.");
        }
        if (!method && node.getSql() == null) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_LOOKUP,
                    "A look-up needs its SQL in brackets, as in sql:db['select name from customers where id = ${id}'].");
        }
        if (spec.getWindows() != null || spec.isUnidirectional()) {
            throw Rejection.of(
                    spec.getWindows() != null ? Nodes.range(spec.getWindows()) : Nodes.range(spec, "unidirectional"),
                    EplCode.INVALID_LOOKUP,
                    "A look-up only answers the events of other streams, and keeps nothing. Remove this.");
        }
        Scope inside = scope.in("a look-up").withSubqueries(false);
        return method ? MethodLookups.of(node, slot, inside) : new DatabaseLookups(node, inside).analyze(slot);
    }

    static boolean isUntyped(Expr value, StatementState state) {
        return value instanceof Expr.Field field
                && field.event() instanceof Expr.Slot row
                && state.untypedSlots().contains(row.slot());
    }

    /** A column without a type takes one from what it is used with, wide enough to keep its fraction and that one's digits. */
    static Expr typedAs(@Nullable Type use, Expr value, StatementState state) {
        return use instanceof Scalar scalar && isUntyped(value, state) ? usedAs(scalar, value) : value;
    }

    private static Expr usedAs(Scalar scalar, Expr value) {
        return switch (scalar) {
            case BOOLEAN, STRING -> Conversions.convert(value, scalar);
            case LONG, BIG_INTEGER, DECIMAL -> Conversions.convert(value, Scalar.DECIMAL);
            default -> scalar.isNumber() ? Conversions.convert(value, Scalar.DOUBLE) : value;
        };
    }

    private Source.Query analyze(int slot) {
        if (node.getAnnotation() == null) {
            scope.state().untypedSlots().add(slot);
        }
        SqlText sql = new SqlText(Literals.unquote(node.getSql()));
        try {
            List<SqlText.Parameter> parameters = sql.parameters();
            return new Source.Query(
                    slot,
                    rowType(sql),
                    node.getName(),
                    sql.withPlaceholders(),
                    parameters.stream().map(this::value).toList());
        } catch (IllegalArgumentException e) {
            throw Rejection.of(literal, EplCode.INVALID_LOOKUP, String.valueOf(e.getMessage()));
        }
    }

    private EventType rowType(SqlText sql) {
        if (node.getAnnotation() != null) {
            EventType declared = Sources.typeAnnotation(List.of(node.getAnnotation()), scope);
            if (declared == null) {
                throw Rejection.of(
                        node.getAnnotation(),
                        EplCode.INVALID_ANNOTATION,
                        "Only @type(Name) can follow a look-up. Put other annotations before the statement.");
            }
            return declared;
        }
        Set<String> seen = new HashSet<>();
        List<String> names = sql.columns();
        for (String name : names) {
            if (!seen.add(name.toLowerCase(Locale.ROOT))) {
                throw Rejection.of(
                        literal,
                        EplCode.DUPLICATE_NAME,
                        "Two columns of this SQL are named '" + name + "'. Rename one with 'as'.");
            }
        }
        return new EventType(
                node.getName(),
                names.stream().map(name -> new Property(name, Scalar.OBJECT)).toList());
    }

    private Expr value(SqlText.Parameter parameter) {
        int offset = literal.offset() + Literals.writtenOffset(node.getSql(), parameter.offset());
        Expression written = ModuleSyntax.expression(parameter.expression(), offset);
        if (written == null) {
            throw Rejection.of(
                    new Range(offset - 2, parameter.expression().length() + 3),
                    EplCode.SYNTAX,
                    "Expected one expression between the braces, such as ${o.customer}.");
        }
        Expr value = Expressions.of(written, scope);
        if (value.type() instanceof EventType) {
            throw Rejection.of(
                    written,
                    EplCode.TYPE_MISMATCH,
                    "A database cannot take a whole event. Name one of its properties.");
        }
        return value;
    }
}
