package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.StatementBody;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.JavaClasses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that the statements so far have declared, and what the project's other files offer. */
final class Declarations {
    private record Offer(SourceFile file, StatementBody body) {}

    private final AnalysisOptions options;
    private final JavaClasses classes;
    private final Map<String, Declared> declared = new LinkedHashMap<>();
    private final Map<String, Offer> offers = new LinkedHashMap<>();
    private final Map<String, EventType> given = new LinkedHashMap<>();
    private final Map<String, Map<String, Location>> properties = new HashMap<>();
    private final Set<String> indexes = new HashSet<>();
    private final Set<String> failed = new HashSet<>();
    private final Map<String, Object> derived = new HashMap<>();
    private int borrowing;

    Declarations(AnalysisOptions options) {
        this.options = options;
        this.classes = new JavaClasses(options.classLoader(), options.classNames());
        options.eventTypes().forEach(type -> given.put(type.name(), type));
    }

    AnalysisOptions options() {
        return options;
    }

    JavaClasses classes() {
        return classes;
    }

    /** Makes a schema or expression available to the other files, which declare it when they first use it. */
    void offer(String name, SourceFile file, StatementBody body) {
        offers.putIfAbsent(name, new Offer(file, body));
    }

    @Nullable
    Declared find(String name, StatementState asking) {
        Declared found = declared.get(name);
        if (found != null || failed.contains(name)) {
            return found;
        }
        Offer offer = offers.get(name);
        if (offer != null
                && (borrowing > 0 || !offer.file().name().equals(asking.file().name()))
                && borrowing < ModuleSyntax.MAX_NESTING) {
            borrow(name, offer, asking);
        } else if (given.containsKey(name)) {
            addGiven(given.get(name));
        }
        return declared.get(name);
    }

    private void borrow(String name, Offer offer, StatementState asking) {
        offers.remove(name);
        StatementState lender = asking.elsewhere(offer.file());
        borrowing++;
        lender.attempt(() -> Statements.body(offer.body(), Scope.root(lender)));
        borrowing--;
        if (!lender.diagnostics().isEmpty()) {
            fail(name);
            Diagnostic fault = lender.diagnostics().getFirst();
            throw Rejection.of(fault.range(), EplCode.valueOf(fault.code()), fault.message())
                    .movedTo(asking.range(), "In the declaration of '" + name + "' in " + offer.file() + ": ");
        }
        lender.requireSound();
    }

    private void addGiven(EventType type) {
        declared.putIfAbsent(type.name(), Declared.Events.implicit(type));
    }

    /** Declares the given event types that no statement used or replaced. */
    void complete() {
        given.values().forEach(this::addGiven);
    }

    void add(Declared declaration, Range name) {
        Symbol symbol = declaration.symbol();
        Declared earlier = declared.putIfAbsent(symbol.name(), declaration);
        if (earlier != null && !isRepeatedElsewhere(earlier, declaration)) {
            throw Rejection.of(
                    name,
                    EplCode.DUPLICATE_NAME,
                    "'" + symbol.name() + "' is already " + describe(earlier) + ". Choose another name.");
        }
        failed.remove(symbol.name());
    }

    /** Several files may declare the same schema, and a borrowed declaration is met again in its own file. */
    private static boolean isRepeatedElsewhere(Declared earlier, Declared later) {
        Location first = earlier.symbol().declaration();
        Location second = later.symbol().declaration();
        return Objects.equals(first, second)
                || earlier instanceof Declared.Events a
                        && later instanceof Declared.Events b
                        && a.type().equals(b.type())
                        && (first == null || second == null || !first.file().equals(second.file()));
    }

    static String describe(Declared declaration) {
        return switch (declaration) {
            case Declared.Events events -> "an event type";
            case Declared.NamedWindow window -> "a named window";
            case Declared.Table table -> "a table";
            case Declared.Variable variable -> "a variable";
            case Declared.Partitions partitions -> "a context";
            case Declared.Macro macro -> "an expression";
        };
    }

    /** Whether the name is new for that named window or table. */
    boolean addIndex(String store, String name) {
        return indexes.add(store + " " + name);
    }

    /** The name of a derived stream: the one wanted, with a suffix if that stands for another definition. */
    String nameDerived(String wanted, Object definition) {
        String name = wanted;
        for (int copy = 2; !derived.computeIfAbsent(name, free -> definition).equals(definition); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }

    boolean isDerived(String stream) {
        return derived.containsKey(stream);
    }

    /** Notes that a faulty statement meant to declare this name, so that its uses are not blamed too. */
    void fail(String name) {
        if (!declared.containsKey(name)) {
            failed.add(name);
        }
    }

    void passOverIfFailed(String name) {
        if (failed.contains(name)) {
            throw Rejection.silent();
        }
    }

    Symbol property(EventType owner, int column) {
        Property property = owner.property(column);
        Location location = properties.getOrDefault(owner.name(), Map.of()).get(property.name());
        return new Symbol(Symbol.Kind.PROPERTY, property.name(), owner.name(), property.type(), location);
    }

    void locateProperty(String owner, String name, @Nullable Location location) {
        if (location != null) {
            properties.computeIfAbsent(owner, key -> new HashMap<>()).putIfAbsent(name, location);
        }
    }

    Declared.Traits traits(EventType type) {
        return switch (declared.get(type.name())) {
            case Declared.Events events -> events.traits();
            case Declared.NamedWindow window -> window.traits();
            case null, default -> Declared.Traits.NONE;
        };
    }

    Map<String, List<String>> supertypes() {
        Map<String, List<String>> supertypes = new LinkedHashMap<>();
        all(Declared.Events.class).stream()
                .filter(events -> !events.traits().supertypes().isEmpty())
                .forEach(events ->
                        supertypes.put(events.type().name(), events.traits().supertypes()));
        return Collections.unmodifiableMap(supertypes);
    }

    /** Whether events of a type also count as the named one. */
    boolean isA(EventType type, String name) {
        return type.name().equals(name) || traits(type).supertypes().contains(name);
    }

    List<String> names(Class<? extends Declared> kind) {
        List<String> names = new ArrayList<>(
                all(kind).stream().map(found -> found.symbol().name()).toList());
        if (kind.isAssignableFrom(Declared.Events.class)) {
            names.addAll(given.keySet());
            offers.forEach((name, offer) -> {
                if (offer.body() instanceof CreateSchema) {
                    names.add(name);
                }
            });
        }
        return names;
    }

    <T extends Declared> List<T> all(Class<T> kind) {
        return declared.values().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** What is declared, and what other files offer. */
    List<Symbol> symbols() {
        List<Symbol> symbols =
                new ArrayList<>(declared.values().stream().map(Declared::symbol).toList());
        offers.forEach((name, offer) -> {
            if (!declared.containsKey(name)) {
                symbols.add(new Symbol(
                        offer.body() instanceof CreateSchema ? Symbol.Kind.EVENT_TYPE : Symbol.Kind.EXPRESSION,
                        name,
                        null,
                        null,
                        new Location(offer.file().name(), Nodes.range(offer.body(), "name"))));
            }
        });
        return List.copyOf(symbols);
    }
}
