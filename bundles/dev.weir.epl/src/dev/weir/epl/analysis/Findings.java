package dev.weir.epl.analysis;

import dev.weir.api.Type;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.Reference;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Symbol;
import dev.weir.epl.Visible;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;

/** What the analyzer learns about the text on the way, for an editor. Ranges are worked out only when asked for. */
final class Findings {
    private record Use(String file, EObject element, String feature, int index, Symbol symbol) {}

    private record Place<T>(String file, EObject element, T found) {}

    private final List<Use> uses = new ArrayList<>();
    private final List<Place<Scope>> scopes = new ArrayList<>();
    private final Map<EObject, Place<Expr>> expressions = new IdentityHashMap<>();

    void use(SourceFile file, EObject element, String feature, int index, Symbol symbol) {
        uses.add(new Use(file.name(), element, feature, index, symbol));
    }

    void scope(SourceFile file, EObject element, Scope scope) {
        scopes.add(new Place<>(file.name(), element, scope));
    }

    void expression(SourceFile file, EObject element, Expr value) {
        expressions.put(element, new Place<>(file.name(), element, value));
    }

    /** A name may be resolved more than once, as in a declared expression's body; the last word counts. */
    List<Reference> references() {
        Map<Location, Reference> references = new LinkedHashMap<>();
        for (Use use : uses) {
            Location location = new Location(use.file(), Nodes.range(use.element(), use.feature(), use.index()));
            references.put(location, new Reference(location, use.symbol()));
        }
        return List.copyOf(references.values());
    }

    Optional<Expr> expressionOf(EObject element) {
        return Optional.ofNullable(expressions.get(element)).map(Place::found);
    }

    Optional<Type> typeEndingAt(String file, int offset) {
        return smallest(expressions.values(), file, range -> range.end() == offset && range.length() > 0)
                .map(Expr::type);
    }

    List<Visible> scopeAt(String file, int offset) {
        return smallest(scopes.reversed(), file, range -> range.touches(offset))
                .map(Scope::visible)
                .orElse(List.of());
    }

    /** The first wins a tie. */
    private static <T> Optional<T> smallest(Collection<Place<T>> places, String file, Predicate<Range> test) {
        return places.stream()
                .filter(place -> place.file().equals(file) && test.test(Nodes.range(place.element())))
                .min(Comparator.comparingInt(
                        place -> Nodes.range(place.element()).length()))
                .map(Place::found);
    }
}
