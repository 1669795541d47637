package dev.weir.ide.symbols;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Range;
import dev.weir.epl.Reference;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.SchemaOption;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.RuleFile;
import dev.weir.ide.Location;
import dev.weir.ide.structure.RuleOutline;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** The names in a module, from the analyzer's record of what it resolved. */
final class RuleOccurrences {
    private final ProjectSources sources;
    private final RuleFile rules;
    private final Map<String, EventType> types = new HashMap<>();
    private final Map<Catalog.Kind, List<Catalog.Entry>> catalogs = new EnumMap<>(Catalog.Kind.class);

    RuleOccurrences(ProjectSources sources, Path file) {
        this.sources = sources;
        this.rules = sources.rules(file);
        rules.analysis().eventTypes().forEach(type -> types.put(type.name(), type));
        for (Symbol symbol : rules.analysis().symbols()) {
            if (symbol.type() instanceof EventType type && type.name().equals(symbol.name())) {
                types.putIfAbsent(type.name(), type);
            }
        }
    }

    List<Occurrence> collect() {
        String name = sources.relative(rules.file());
        List<Occurrence> found = new ArrayList<>();
        for (Reference reference : rules.analysis().references()) {
            if (reference.location().file().equals(name)
                    && reference.location().range().length() > 0) {
                occurrence(reference).ifPresent(found::add);
            }
        }
        for (AnalyzedStatement statement : rules.analysis().statements()) {
            Optional.ofNullable(statement.tree())
                    .filter(tree -> statement.file().equals(name))
                    .flatMap(RuleOutline::nameOf)
                    .ifPresent(range -> found.add(Occurrence.of(
                            new Key(Key.Kind.STATEMENT, name, statement.name()), rules.file(), range, true)));
        }
        rules.analysis()
                .statements()
                .forEach(statement -> parts(statement).forEach(part -> {
                    if (part instanceof SelectQuery query && query.getInsert() != null) {
                        addColumns(query, found);
                    }
                }));
        return found;
    }

    /** Pairs of keys for a property that one type takes over from another without naming it. */
    List<List<Key>> handedOn() {
        List<List<Key>> pairs = new ArrayList<>();
        BiConsumer<String, String> link = (from, to) -> {
            EventType source = types.get(from);
            EventType target = types.get(to);
            if (source != null && target != null) {
                source.properties().stream()
                        .map(Property::name)
                        .filter(name -> target.indexOf(name) >= 0)
                        .forEach(
                                name -> pairs.add(List.of(Key.ofProperty(source, name), Key.ofProperty(target, name))));
            }
        };
        rules.analysis().statements().stream().flatMap(RuleOccurrences::parts).forEach(part -> {
            if (part instanceof CreateWindow window && window.getModel() != null) {
                link.accept(window.getModel(), window.getName());
            } else if (part instanceof SchemaOption option && option.eContainer() instanceof CreateSchema schema) {
                option.getNames().forEach(parent -> link.accept(parent, schema.getName()));
            } else if (part instanceof SelectQuery query
                    && query.getInsert() != null
                    && query.getItems().stream().anyMatch(item -> item.getValue() instanceof Star)) {
                StreamSpec from = query.eContainer() instanceof OnTrigger on && query.getFrom() == null
                        ? on.getStream()
                        : query.getFrom();
                if (from != null && from.getSource() instanceof EventFilter filter) {
                    link.accept(filter.getType(), query.getInsert().getName());
                }
            }
        });
        return pairs;
    }

    /** An inserted column names a property of its target, and declares it if nothing else does. */
    private void addColumns(SelectQuery query, List<Occurrence> found) {
        InsertClause insert = query.getInsert();
        EventType target = types.get(insert.getName());
        Map<String, Range> columns = new HashMap<>();
        for (int i = 0; i < insert.getColumns().size(); i++) {
            columns.put(insert.getColumns().get(i), Nodes.range(insert, "columns", i));
        }
        for (SelectItem item : insert.getColumns().isEmpty() ? query.getItems() : List.<SelectItem>of()) {
            if (item.getName() != null) {
                columns.put(item.getName(), Nodes.range(item, "name"));
            } else if (item.getValue() instanceof Name bare && bare.getArguments() == null) {
                columns.put(bare.getName(), Nodes.range(bare));
            }
        }
        columns.forEach((name, range) -> {
            if (target != null && target.indexOf(name) >= 0) {
                Key key = Key.ofProperty(target, name);
                found.add(Occurrence.of(key, rules.file(), range, !key.isJava()));
            }
        });
    }

    private static Stream<EObject> parts(AnalyzedStatement statement) {
        List<EObject> parts = new ArrayList<>();
        Optional.ofNullable(statement.tree())
                .ifPresent(tree -> tree.eAllContents().forEachRemaining(parts::add));
        return parts.stream();
    }

    private Optional<Occurrence> occurrence(Reference reference) {
        Symbol symbol = reference.symbol();
        Range range = Occurrence.lastPart(reference.location().range(), sources.text(rules.file()));
        String owner = symbol.owner();
        if (symbol.kind() == Symbol.Kind.JAVA_MEMBER && owner != null && !isStatic(owner, symbol.name())) {
            return Optional.of(Occurrence.ofMethod(owner, symbol.name(), new Location(rules.file(), range), false));
        }
        if (symbol.kind() == Symbol.Kind.FUNCTION || symbol.kind() == Symbol.Kind.WINDOW) {
            return isOwn(symbol, range)
                    ? Optional.of(Occurrence.of(Key.ofExtension(symbol.name()), rules.file(), range, false))
                    : Optional.empty();
        }
        return key(symbol)
                .map(key -> Occurrence.of(key, rules.file(), range, reference.isDeclaration() && !key.isJava()));
    }

    /** Whether a call is of the project's own aggregate or window. What is built in comes first, as do methods. */
    private boolean isOwn(Symbol called, Range name) {
        List<Catalog.Kind> kinds = called.kind() == Symbol.Kind.WINDOW
                ? List.of(Catalog.Kind.WINDOW)
                : List.of(Catalog.Kind.FUNCTION, Catalog.Kind.AGGREGATE);
        return !sources.text(rules.file()).startsWith(".", name.offset() - 1)
                && kinds.stream()
                        .flatMap(kind -> catalogs.computeIfAbsent(kind, rules.analysis()::catalog).stream())
                        .filter(entry -> entry.name().equalsIgnoreCase(called.name()))
                        .limit(1)
                        .anyMatch(Catalog.Entry::isOwn);
    }

    private Optional<Key> key(Symbol symbol) {
        String owner = String.valueOf(symbol.owner());
        return switch (symbol.kind()) {
            case EVENT_TYPE, NAMED_WINDOW, TABLE ->
                Optional.of(
                        symbol.type() instanceof EventType type && type.name().equals(symbol.name())
                                ? Key.ofType(type)
                                : new Key(Key.Kind.STREAM, "", symbol.name()));
            case PROPERTY -> Optional.of(propertyKey(symbol, owner));
            case JAVA_CLASS -> Optional.of(Key.ofClass(className(symbol)));
            case JAVA_MEMBER -> Optional.of(new Key(Key.Kind.MEMBER, owner, symbol.name()));

            default ->
                Optional.ofNullable(symbol.declaration())
                        .map(place -> new Key(Key.Kind.LOCAL, place.toString(), symbol.name()));
        };
    }

    /** A property belongs to the type that declares it, which an inheriting type or a copy only passes on. */
    private Key propertyKey(Symbol property, String owner) {
        EventType type = types.get(owner);
        if (type != null && type.javaClass() != null) {
            return Key.ofProperty(type, property.name());
        }
        if (type == null
                && property.declaration() == null
                && sources.types().classNames().contains(owner)) {
            return new Key(Key.Kind.MEMBER, owner, property.name());
        }
        return new Key(Key.Kind.PROPERTY, owner, property.name());
    }

    private static String className(Symbol symbol) {
        return switch (symbol.type()) {
            case JavaType java -> java.className();
            case EventType event when event.javaClass() != null -> event.javaClass();
            case null, default -> symbol.name();
        };
    }

    private boolean isStatic(String owner, String method) {
        return sources.types().find(owner).stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .anyMatch(each -> each.getName().equals(method) && Modifier.isStatic(each.getModifiers()));
    }
}
