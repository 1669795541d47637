package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.ColumnList;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.SchemaOption;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.epl.types.JavaClasses;
import dev.weir.epl.types.JavaTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code create schema}, and lists of columns. */
final class Schemas {
    private static final List<String> MODIFIERS = List.of("variant", "map", "objectarray", "json", "avro");

    private final CreateSchema node;
    private final Scope scope;
    private final StatementState state;
    private final Map<String, Type> properties = new LinkedHashMap<>();
    private final List<String> supertypes = new ArrayList<>();
    private @Nullable String start;
    private @Nullable String end;

    private Schemas(CreateSchema node, Scope scope) {
        this.node = node;
        this.scope = scope;
        this.state = scope.state();
    }

    static void declare(CreateSchema node, Scope scope) {
        new Schemas(node, scope).declare();
    }

    private void declare() {
        String modifier = Objects.requireNonNullElse(node.getModifier(), "map").toLowerCase(Locale.ROOT);
        if (!MODIFIERS.contains(modifier)) {
            throw Rejection.unknown(
                    Nodes.range(node, "modifier"),
                    EplCode.INVALID_DECLARATION,
                    "There is no '" + modifier + "' schema.",
                    modifier,
                    MODIFIERS,
                    "Remove the word.");
        }
        boolean variant = modifier.equals("variant");
        node.getOptions().stream()
                .filter(option -> !option.getKind().endsWith("timestamp"))
                .forEach(this::inherit);
        String javaClass = null;
        if (variant) {
            shareProperties();
        } else if (node.getColumns() != null) {
            addColumns();
        } else {
            EventType fromClass = fromClass();
            javaClass = fromClass.javaClass();
            fromClass.properties().forEach(property -> properties.put(property.name(), property.type()));
        }
        EventType type = new EventType(
                node.getName(),
                properties.entrySet().stream()
                        .map(entry -> new Property(entry.getKey(), entry.getValue()))
                        .toList(),
                javaClass);
        state.complexity().check(type, node);
        node.getOptions().stream()
                .filter(option -> option.getKind().endsWith("timestamp"))
                .forEach(option -> timestamp(option, type));
        if (start == null && end != null) {
            throw Rejection.of(
                    node.getOptions().getLast(),
                    EplCode.INVALID_DECLARATION,
                    "An event that ends must also start. Add 'starttimestamp' and a property.");
        }
        Declared.Traits traits = new Declared.Traits(
                false,
                start,
                end,
                supertypes.stream().distinct().toList(),
                variant ? List.copyOf(node.getTypes()) : null);
        state.declarations()
                .add(
                        new Declared.Events(
                                state.declare(node, Symbol.Kind.EVENT_TYPE, node.getName(), type), type, traits),
                        Nodes.range(node, "name"));
    }

    private void addColumns() {
        for (Property column : columns(node.getColumns(), node.getName(), scope)) {
            Type inherited = properties.put(column.name(), column.type());
            if (inherited != null && !inherited.equals(column.type())) {
                throw Rejection.of(
                        node.getColumns(),
                        EplCode.DUPLICATE_NAME,
                        "'" + column.name() + "' is already inherited as " + Expressions.describe(inherited)
                                + ". Remove or rename it.");
            }
        }
    }

    private void inherit(SchemaOption option) {
        for (int i = 0; i < option.getNames().size(); i++) {
            Declared.Rows parent = Sources.rows(option.getNames().get(i), option, "names", i, state);
            for (int column = 0; column < parent.type().size(); column++) {
                Symbol property = state.property(parent.type(), column);
                properties.putIfAbsent(
                        property.name(), parent.type().property(column).type());
                state.declarations().locateProperty(node.getName(), property.name(), property.declaration());
            }
            if (option.getKind().equals("inherits")) {
                if (!(parent instanceof Declared.Events)) {
                    throw Rejection.of(
                            option,
                            EplCode.INVALID_DECLARATION,
                            "A schema inherits only from event types. Use 'copyfrom'.");
                }
                Declared.Traits traits = state.declarations().traits(parent.type());
                supertypes.add(parent.type().name());
                supertypes.addAll(traits.supertypes());
                start = start != null ? start : traits.start();
                end = end != null ? end : traits.end();
            }
        }
    }

    /** A variant stream has the properties that all its types have. */
    private void shareProperties() {
        if (node.getColumns() != null) {
            throw Rejection.of(
                    node.getColumns(),
                    EplCode.INVALID_DECLARATION,
                    "A variant schema lists event types, not columns. Write 'as A, B' or 'as *'.");
        }
        for (int i = 0; i < node.getTypes().size(); i++) {
            EventType type = Sources.rows(node.getTypes().get(i), node, "types", i, state)
                    .type();
            if (i == 0) {
                type.properties().forEach(property -> properties.put(property.name(), property.type()));
            }
            properties.keySet().retainAll(UnknownNames.propertyNames(type));
            properties.replaceAll((name, own) -> Objects.requireNonNullElse(
                    Conversions.common(own, type.property(type.column(name)).type()), Scalar.OBJECT));
        }
    }

    private EventType fromClass() {
        if (node.getTypes().size() != 1) {
            throw Rejection.ofName(
                    node,
                    EplCode.INVALID_DECLARATION,
                    "Only a variant schema has several types. Write 'create variant schema', or list columns.");
        }
        String name = node.getTypes().getFirst();
        Class<?> type = scope.classes().find(name);
        if (type == null || !scope.classes().isOwn(type)) {
            throw Rejection.unknown(
                    Nodes.range(node, "types"),
                    EplCode.UNKNOWN_TYPE,
                    "The project has no public class '" + name + "'.",
                    name,
                    scope.classes().projectSimpleNames(),
                    "Add it under src, or list the columns in parentheses.");
        }
        state.use(node, "types", JavaCalls.symbol(type));
        return JavaTypes.eventType(node.getName(), type);
    }

    private void timestamp(SchemaOption option, EventType type) {
        String name = option.getNames().getFirst();
        if (type.indexOf(name) < 0) {
            throw UnknownNames.property(Nodes.range(option, "names"), type, name);
        }
        Type held = type.property(type.column(name)).type();
        if (held != Scalar.LONG && !TimeMethods.isDate(held, scope)) {
            throw Expressions.mismatch(option, "a long or a date", held);
        }
        state.use(option, "names", state.property(type, type.column(name)));
        if (option.getKind().equals("starttimestamp")) {
            start = name;
        } else {
            end = name;
        }
    }

    /** Declares, under its simple name, a class of the project that is used as an event type; null if there is none. */
    static Declared.@Nullable Events ofClass(String name, Range range, StatementState state) {
        JavaClasses classes = state.declarations().classes();
        Class<?> found = classes.find(name);
        if (found == null || !classes.isOwn(found)) {
            return null;
        }
        for (Declared.Events events : state.declarations().all(Declared.Events.class)) {
            if (found.getName().equals(events.type().javaClass())
                    && events.type().name().equals(found.getSimpleName())) {
                return events;
            }
        }
        EventType type = JavaTypes.eventType(found.getSimpleName(), found);
        Declared.Events events = Declared.Events.implicit(type);
        state.declarations().add(events, range);
        return events;
    }

    static List<Property> columns(ColumnList list, String owner, Scope scope) {
        return columns(list, owner, scope, column -> {
            if (column.getArguments() != null || column.isPrimaryKey()) {
                throw Rejection.of(
                        column,
                        EplCode.INVALID_DECLARATION,
                        "Only a table has aggregate columns and a primary key. Give this column a plain type.");
            }
            return TypeNames.of(column.getType(), scope);
        });
    }

    static List<Property> columns(
            ColumnList list, String owner, Scope scope, Function<ColumnDeclaration, Type> typing) {
        StatementState state = scope.state();
        Map<String, Property> columns = new LinkedHashMap<>();
        for (ColumnDeclaration column : list.getColumns()) {
            state.attempt(() -> {
                Property property = new Property(column.getName(), typing.apply(column));
                if (columns.put(property.name(), property) != null) {
                    throw Rejection.ofName(
                            column,
                            EplCode.DUPLICATE_NAME,
                            "There are two columns named '" + property.name() + "'. Rename one.");
                }
                Location location = state.locate(column, "name");
                state.declarations().locateProperty(owner, property.name(), location);
                state.use(
                        column,
                        "name",
                        new Symbol(Symbol.Kind.PROPERTY, property.name(), owner, property.type(), location));
            });
        }
        state.requireSound();
        return List.copyOf(columns.values());
    }
}
