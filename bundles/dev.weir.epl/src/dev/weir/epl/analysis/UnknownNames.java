package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.Spelling;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Explains why a name means nothing here, and what was probably meant. */
final class UnknownNames {
    private UnknownNames() {}

    static Rejection of(Name node, boolean qualifier, Scope scope) {
        String name = node.getName();
        Range range = Nodes.range(node, "name");
        Declarations declarations = scope.state().declarations();
        if (node.getArguments() != null) {
            List<String> functions = new ArrayList<>(Catalog.names(Catalog.Kind.AGGREGATE));
            functions.addAll(Catalog.names(Catalog.Kind.FUNCTION));
            functions.addAll(Catalog.names(Catalog.Kind.GROUPING));
            functions.addAll(declarations.names(Declared.Macro.class));
            functions.addAll(ExtensionCalls.names(Catalog.Kind.AGGREGATE, scope));
            String message = "There is no function '" + name + "'.";
            if (name.equalsIgnoreCase("average") || name.equalsIgnoreCase("mean")) {
                return Rejection.of(range, EplCode.UNKNOWN_FUNCTION, message + " Did you mean 'avg'?");
            }
            return Rejection.unknown(
                    range,
                    EplCode.UNKNOWN_FUNCTION,
                    message,
                    name,
                    functions,
                    "For a Java method, put its class first, as in Math.abs(x).");
        }
        Rejection particular = particular(node, range, scope);
        if (particular != null) {
            return particular;
        }
        List<Binding> open = scope.bindings().stream().filter(Binding::open).toList();
        List<String> properties = open.stream()
                .flatMap(binding -> propertyNames((EventType) binding.value().type()).stream())
                .distinct()
                .toList();
        List<String> named = scope.bindings().stream()
                .map(Binding::name)
                .filter(Objects::nonNull)
                .toList();
        List<String> candidates = new ArrayList<>(properties);
        candidates.addAll(named);
        candidates.addAll(declarations.names(Declared.Variable.class));
        if (qualifier || open.isEmpty()) {
            candidates.addAll(declarations.names(Declared.Table.class));
            candidates.addAll(scope.classes().projectSimpleNames());
            candidates.add("Math");
            String wayOut = !named.isEmpty()
                    ? "The names here are " + Spelling.list(named, "and") + "."
                    : open.isEmpty()
                            ? "Only constants and variables can be used in " + scope.place() + "."
                            : "Name a stream with 'as', or import the class.";
            return Rejection.unknown(
                    range, EplCode.UNKNOWN_NAME, "Nothing here is named '" + name + "'.", name, candidates, wayOut);
        }
        EventType only = (EventType) open.getFirst().value().type();
        String message = open.size() == 1
                ? subject(only) + " has no property '" + name + "'."
                : "No stream here has a property '" + name + "'.";
        return Rejection.unknown(range, EplCode.UNKNOWN_PROPERTY, message, name, candidates, choices(properties));
    }

    private static @Nullable Rejection particular(Name node, Range range, Scope scope) {
        String name = node.getName();
        SelectQuery query = EcoreUtil2.getContainerOfType(node, SelectQuery.class);
        if (query != null
                && EcoreUtil2.getContainerOfType(node, SelectItem.class) == null
                && query.getItems().stream().anyMatch(item -> name.equals(item.getName()))) {
            return Rejection.of(
                    range,
                    EplCode.UNKNOWN_PROPERTY,
                    "'" + name + "' names a column of the result, which only 'order by' can use."
                            + " Repeat its expression here.");
        }
        if (name.equals("context")) {
            return Rejection.of(
                    range, EplCode.WRONG_CONTEXT, "This statement has no context. Put 'context NAME' before it.");
        }
        for (Binding binding : scope.bindings()) {
            if (!binding.open() && binding.value().type() instanceof EventType type && type.indexOf(name) >= 0) {
                boolean nameless = binding.name() == null && Terms.ANONYMOUS.equals(type.name());
                return Rejection.of(
                        range,
                        EplCode.UNKNOWN_PROPERTY,
                        "'" + name + "' belongs to "
                                + (nameless
                                        ? "the outer stream, which has no name. Name it with 'as', and put that name first."
                                        : "'" + binding.label() + "'. Write " + binding.label() + "." + name + "."));
            }
        }
        return null;
    }

    static Rejection property(Range range, EventType owner, String name) {
        return Rejection.unknown(
                range,
                EplCode.UNKNOWN_PROPERTY,
                subject(owner) + " has no property '" + name + "'.",
                name,
                propertyNames(owner),
                choices(propertyNames(owner)));
    }

    static String choices(Collection<String> names) {
        return names.isEmpty() ? "It has none." : "Choose from " + Spelling.list(names, "and") + ".";
    }

    static List<String> propertyNames(EventType type) {
        return type.properties().stream().map(Property::name).toList();
    }

    private static String subject(EventType type) {
        return type.name().equals(Terms.ANONYMOUS) ? "The row" : "'" + type.name() + "'";
    }
}
