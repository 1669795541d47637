package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.ContainedSpec;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Event filters, named windows, tables and patterns, wherever a statement reads from them. */
final class Sources {
    private Sources() {}

    /** The stream, named window or table that a name stands for. A project's event class needs no schema. */
    static Declared.Rows rows(String name, EObject node, String feature, StatementState state) {
        return rows(name, node, feature, 0, state);
    }

    static Declared.Rows rows(EventFilter filter, StatementState state) {
        return rows(filter.getType(), filter, "type", state);
    }

    static Declared.Rows rows(String name, EObject node, String feature, int index, StatementState state) {
        Range range = Nodes.range(node, feature, index);
        Declared found = state.find(name);
        found = found != null ? found : Schemas.ofClass(name, range, state);
        if (found instanceof Declared.Rows rows) {
            state.findings().use(state.file(), node, feature, index, rows.symbol());
            return rows;
        }
        if (found != null) {
            throw Rejection.of(
                    range,
                    EplCode.UNKNOWN_EVENT_TYPE,
                    "'" + name + "' is " + Declarations.describe(found) + ". Name an event type here.");
        }
        state.declarations().passOverIfFailed(name);
        throw Rejection.unknown(
                range,
                EplCode.UNKNOWN_EVENT_TYPE,
                "There is no event type '" + name + "'.",
                name,
                state.declarations().names(Declared.Rows.class),
                "Declare it with 'create schema' or 'insert into' before this statement.");
    }

    /** The named window or table that a statement changes or indexes. */
    static Declared.Rows store(String name, EObject node, String feature, StatementState state) {
        Range range = Nodes.range(node, feature);
        Declared found = state.find(name);
        if (found instanceof Declared.Rows rows && !(found instanceof Declared.Events)) {
            state.use(node, feature, rows.symbol());
            return rows;
        }
        state.declarations().passOverIfFailed(name);
        List<String> stores = new ArrayList<>(state.declarations().names(Declared.NamedWindow.class));
        stores.addAll(state.declarations().names(Declared.Table.class));
        throw Rejection.unknown(
                range,
                EplCode.UNKNOWN_STORE,
                found == null
                        ? "There is no named window or table '" + name + "'."
                        : "'" + name + "' is " + Declarations.describe(found) + ", not a named window or table.",
                name,
                stores,
                "Keep the rows with 'create window' or 'create table'.");
    }

    /** The alias that an element gives to a stream, if it gives one. */
    static @Nullable Symbol alias(EObject node, @Nullable String name, Type type, StatementState state) {
        return name == null ? null : state.declare(node, Symbol.Kind.STREAM_ALIAS, name, type);
    }

    /** A filter's conditions, which see the event under its alias. */
    static @Nullable Expr filter(@Nullable Arguments arguments, Binding self, Scope outer) {
        if (arguments == null) {
            return null;
        }
        Scope scope = outer.with(self).in("a filter").with(Scope.Lookback.FORBIDDEN);
        List<Expression> conditions = Call.of(
                        arguments.eContainer(), self.label(), arguments, scope, Catalog.Kind.WINDOW)
                .values();
        List<Expr> terms = new ArrayList<>();
        for (Expression condition : conditions) {
            terms.add(Expressions.condition(condition, scope));
            requireOwnType(terms.getLast(), condition, self.value());
        }
        return Terms.and(terms);
    }

    /** Esper refuses {@code Trade(qty > 1.5)} for an int, since a filter is indexed by the property's own type. */
    private static void requireOwnType(Expr term, Expression node, Expr event) {
        List<Expr> sides = switch (term) {
            case Expr.Comparison comparison -> List.of(comparison.left(), comparison.right());
            case Expr.Quantified in when !(in.value() instanceof Expr.Constant) -> Terms.children(in);
            default -> List.of();
        };
        if (term instanceof Expr.And || term instanceof Expr.Or) {
            Terms.children(term).forEach(part -> requireOwnType(part, node, event));
        }
        List<Expr> varying =
                sides.stream().filter(side -> !(side instanceof Expr.Constant)).toList();
        if (varying.size() == 1
                && sides.size() > 1
                && varying.getFirst() instanceof Expr.Convert widened
                && widened.value() instanceof Expr.Field field
                && event.equals(Exprs.rootOf(field))
                && EnumSet.of(Scalar.INT, Scalar.LONG, Scalar.FLOAT).contains(field.type())
                && EnumSet.of(Scalar.LONG, Scalar.FLOAT, Scalar.DOUBLE).contains(widened.type())
                && hasWiderNumber(node, field.type())) {
            String name = field.property().name();
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "A filter compares '" + name + "' in its own type, " + field.type() + ", and this value is "
                            + Expressions.describe(widened.type()) + ". Write " + Expressions.describe(field.type())
                            + ", or cast(" + name + ", " + widened.type() + ").");
        }
    }

    /** With a call in it, a {@code cast} may have asked for the conversion. */
    private static boolean hasWiderNumber(Expression node, Type type) {
        return EcoreUtil2.getAllContentsOfType(node, Arguments.class).isEmpty()
                && EcoreUtil2.getAllContentsOfType(node, NumberLiteral.class).stream()
                        .anyMatch(number -> !Conversions.widens(
                                Literals.number(number, false).type(), type));
    }

    /** The arriving events of a stream or named window, as a pattern or a context waits for them. */
    static Source.Events events(EventFilter node, @Nullable Symbol alias, int slot, Scope scope) {
        Declared.Rows rows = rows(node, scope.state());
        refuseContained(node.getContained());
        return events(rows, node, Binding.event(alias, new Expr.Slot(slot, rows.type())), scope);
    }

    static Source.Events events(Declared.Rows rows, EventFilter node, Binding self, Scope scope) {
        if (rows instanceof Declared.Table) {
            throw Rejection.of(
                    Nodes.range(node, "type"),
                    EplCode.INVALID_TABLE_USE,
                    "A table puts out no events to wait for. Use a named window.");
        }
        return new Source.Events(
                ((Expr.Slot) self.value()).slot(), rows.type(), filter(node.getArguments(), self, scope));
    }

    /** The event type that {@code @type} names; null if it is not among these. */
    static @Nullable EventType typeAnnotation(List<AnnotationUse> annotations, Scope scope) {
        for (AnnotationUse annotation : annotations) {
            if (annotation.getName().equalsIgnoreCase("type")) {
                Expression argument = Call.of(
                                annotation, "type", annotation.getArguments(), scope, Catalog.Kind.ANNOTATION)
                        .takes(1, 1)
                        .value(0);
                return argument instanceof Name name
                        ? rows(name.getName(), name, "name", scope.state()).type()
                        : rows(Expressions.constantText(argument, scope), annotation, "arguments", scope.state())
                                .type();
            }
        }
        return null;
    }

    static void refuseContained(List<ContainedSpec> contained) {
        if (!contained.isEmpty()) {
            throw Rejection.of(
                    contained.getFirst(),
                    EplCode.NOT_SUPPORTED,
                    "Contained events are not supported here. Select them into a stream of their own first.");
        }
    }

    static Source of(Declared.Rows rows, int slot, @Nullable Expr filter) {
        return rows instanceof Declared.Events
                ? new Source.Events(slot, rows.type(), filter)
                : new Source.Store(slot, rows.type(), filter);
    }
}
