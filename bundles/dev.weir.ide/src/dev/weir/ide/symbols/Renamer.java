package dev.weir.ide.symbols;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Language;
import dev.weir.ide.Location;
import dev.weir.ide.Rename;
import dev.weir.ide.RenameRefusedException;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Renames something in all three languages, or refuses with a reason. */
public final class Renamer {
    private final Snapshot snapshot;
    private final Navigator navigator;

    public Renamer(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.navigator = new Navigator(snapshot);
    }

    public Location nameAt(Path file, int offset) throws RenameRefusedException {
        return target(file, offset).location();
    }

    private Occurrence target(Path file, int offset) throws RenameRefusedException {
        Occurrence target = navigator.at(file, offset).orElse(null);
        if (target == null || target.key().kind() == Key.Kind.FILE) {
            throw new RenameRefusedException("Put the cursor on a name that the project declares.");
        }
        if (navigator.related(target.key()).stream().noneMatch(Occurrence::declaration)) {
            throw new RenameRefusedException("'%s' is not declared in this project, so it cannot be renamed."
                    .formatted(target.key().name()));
        }
        return target;
    }

    public Rename rename(Path file, int offset, String typed) throws RenameRefusedException {
        Occurrence target = target(file, offset);
        List<Occurrence> occurrences = navigator.related(target.key());
        String name = bare(typed.strip(), target);
        checkName(name, occurrences);
        Map<Path, Map<Integer, TextEdit>> byPlace = new TreeMap<>();
        Map<Path, Path> moves = new TreeMap<>();
        for (Occurrence each : occurrences) {
            Location place = each.location();
            byPlace.computeIfAbsent(place.file(), key -> new TreeMap<>())
                    .put(place.range().offset(), new TextEdit(place.range(), spelt(name, each)));
            if (each.declaration()
                    && each.key().kind() == Key.Kind.CLASS
                    && place.file().endsWith(each.key().name() + ".java")
                    && !name.equals(each.key().name())) {
                moves.put(place.file(), place.file().resolveSibling(name + ".java"));
            }
        }
        Map<Path, List<TextEdit>> edits = new TreeMap<>();
        byPlace.forEach((changed, each) -> edits.put(changed, List.copyOf(each.values())));
        if (edits.keySet().stream().noneMatch(Snapshot::isJava)) {
            checkResult(edits);
        }
        return new Rename(edits, moves);
    }

    /** The name without the backticks or the accessor's prefix that the user saw, and may have typed again. */
    private static String bare(String typed, Occurrence target) {
        if (typed.matches("`.+`")) {
            return typed.substring(1, typed.length() - 1);
        }
        return target.prefix().isEmpty()
                ? typed
                : Occurrence.ofMethod("", typed, target.location(), false).key().name();
    }

    private void checkName(String name, List<Occurrence> occurrences) throws RenameRefusedException {
        if (name.isEmpty() || name.matches("(?s).*[`'\"\\\\\\r\\n].*")) {
            throw new RenameRefusedException("A name cannot be empty, or hold quotes, backslashes or line breaks.");
        }
        for (Key key : occurrences.stream().map(Occurrence::key).distinct().toList()) {
            if (key.isJava() && (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name))) {
                throw new RenameRefusedException("'%s' is not a Java name.".formatted(name));
            }
            if (!key.renamed(name).equals(key) && isTaken(key.renamed(name))) {
                throw new RenameRefusedException("The name '%s' is already taken.".formatted(name));
            }
        }
    }

    private boolean isTaken(Key key) {
        return navigator.related(key).stream().anyMatch(Occurrence::declaration)
                || key.kind() == Key.Kind.EXTENSION
                        && Stream.of(Catalog.Kind.AGGREGATE, Catalog.Kind.FUNCTION, Catalog.Kind.WINDOW)
                                .anyMatch(kind -> Catalog.find(kind, key.name()).isPresent());
    }

    /** Catches what the keys cannot see, such as a column that fills another stream by its name. */
    private void checkResult(Map<Path, List<TextEdit>> edits) throws RenameRefusedException {
        Map<Path, String> texts = new HashMap<>();
        edits.forEach((file, each) ->
                texts.put(file, TextEdit.apply(snapshot.sources().text(file), each)));
        Snapshot after = snapshot.withChanged(texts);
        for (Path file : snapshot.files()) {
            Set<Integer> faultyLines =
                    errors(snapshot, file).map(Diagnostic::line).collect(Collectors.toSet());
            Diagnostic added = errors(after, file)
                    .filter(error -> !faultyLines.contains(error.line()))
                    .findFirst()
                    .orElse(null);
            if (added != null) {
                throw new RenameRefusedException(
                        "That would break line %d of %s: %s".formatted(added.line(), added.file(), added.message()));
            }
        }
    }

    private static Stream<Diagnostic> errors(Snapshot state, Path file) {
        return state.diagnostics(file).stream().filter(Diagnostic::isError);
    }

    private static String spelt(String name, Occurrence place) {
        Path file = place.location().file();
        if (!place.prefix().isEmpty()) {
            return place.prefix() + Character.toUpperCase(name.charAt(0)) + name.substring(1);
        } else if (Snapshot.isJava(file) || place.key().kind() == Key.Kind.STATEMENT && place.declaration()) {
            return name;
        }
        return Language.of(file).spell(name);
    }
}
