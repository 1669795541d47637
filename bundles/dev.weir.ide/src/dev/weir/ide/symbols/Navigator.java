package dev.weir.ide.symbols;

import dev.weir.ide.Language;
import dev.weir.ide.Location;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds declarations and references across a project's three languages. Java is read only when a name leads there. */
public final class Navigator {
    private static final Comparator<Location> IN_ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(location -> location.range().offset());

    private final Snapshot snapshot;
    private final List<Occurrence> known = new ArrayList<>();
    private final List<List<Key>> handedOn = new ArrayList<>();
    private boolean javaRead;

    public Navigator(Snapshot snapshot) {
        this.snapshot = snapshot;
        for (Path file : snapshot.files()) {
            if (Language.of(file) == Language.EPN) {
                known.addAll(NetworkOccurrences.in(snapshot, file));
            } else {
                RuleOccurrences rules = new RuleOccurrences(snapshot.sources(), file);
                known.addAll(rules.collect());
                handedOn.addAll(rules.handedOn());
            }
        }
    }

    public List<Location> definition(Path file, int offset) {
        return at(file, offset).flatMap(start -> definition(start.key(), file)).stream()
                .toList();
    }

    /** A column that only passes a property on declares nothing new, so it comes after any true declaration. */
    private Optional<Location> definition(Key key, Path file) {
        return related(key).stream()
                .filter(Occurrence::declaration)
                .min(Comparator.comparing((Occurrence each) -> !onlyDeclares(each))
                        .thenComparing(each -> !each.key().equals(key))
                        .thenComparing(each -> !each.location().file().equals(file))
                        .thenComparing(Occurrence::location, IN_ORDER))
                .map(Occurrence::location);
    }

    public List<Location> references(Path file, int offset) {
        return locations(at(file, offset).stream().flatMap(start -> related(start.key()).stream()));
    }

    /** Of two names that touch the cursor, the one after it; of two readings of one name, the use. */
    Optional<Occurrence> at(Path file, int offset) {
        if (Snapshot.isJava(file)) {
            readJava();
        }
        return known.stream()
                .filter(each -> each.location().file().equals(file)
                        && each.location().range().length() > 0
                        && each.location().range().touches(offset))
                .min(Comparator.comparing(
                                (Occurrence each) -> each.location().range().end() == offset)
                        .thenComparing(Occurrence::declaration));
    }

    /**
     * Every occurrence of a key, and of the keys that share a word of the text with it or that it is handed on to. In
     * {@code insert into B select price from A} one word names both A's property and B's, so neither can be renamed
     * without the other.
     */
    List<Occurrence> related(Key start) {
        Map<Location, List<Occurrence>> byPlace = known.stream().collect(Collectors.groupingBy(Occurrence::location));
        Map<Key, List<Occurrence>> byKey = known.stream().collect(Collectors.groupingBy(Occurrence::key));
        Set<Key> keys = new HashSet<>(Set.of(start));
        Deque<Key> pending = new ArrayDeque<>(keys);
        while (!pending.isEmpty()) {
            Key next = pending.pop();
            Stream<Key> sharingAWord = byKey.getOrDefault(next, List.of()).stream()
                    .flatMap(each -> byPlace.getOrDefault(each.location(), List.of()).stream())
                    .map(Occurrence::key);
            Stream.concat(
                            sharingAWord,
                            handedOn.stream()
                                    .filter(pair -> pair.contains(next))
                                    .flatMap(List::stream))
                    .filter(key -> key.name().equals(start.name()) && keys.add(key))
                    .forEach(pending::push);
        }
        if (keys.stream().anyMatch(Key::isJava)) {
            readJava();
        }
        return known.stream().filter(each -> keys.contains(each.key())).toList();
    }

    private boolean onlyDeclares(Occurrence declaration) {
        return declaration.key().isJava()
                || known.stream()
                        .noneMatch(other ->
                                !other.declaration() && other.location().equals(declaration.location()));
    }

    private void readJava() {
        if (!javaRead) {
            known.addAll(JavaSources.occurrences(snapshot.sources()));
            javaRead = true;
        }
    }

    private static List<Location> locations(Stream<Occurrence> occurrences) {
        return occurrences.map(Occurrence::location).distinct().sorted(IN_ORDER).toList();
    }
}
