package dev.weir.epl.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The built-in windows, functions, methods, pattern operators and annotations, read from {@code catalog.txt}. */
public final class Catalog {
    /** {@code METHOD}s apply to collections and times; {@code TIMER}s are a pattern's guards and observers. */
    public enum Kind {
        WINDOW,
        AGGREGATE,
        FUNCTION,
        METHOD,
        TIMER,
        GROUPING,
        ANNOTATION
    }

    /** @param namespace the "win" of {@code .win:length}, the "timer" of a timer, "collection" or "time" for a method */
    public record Entry(Kind kind, String namespace, String name, String signature, String summary, String example) {
        /** The namespace of a project's own aggregate functions and windows. */
        public static final String OWN = "ext";

        public boolean isOwn() {
            return namespace.equals(OWN);
        }
    }

    private static final List<Entry> ENTRIES = read();

    private Catalog() {}

    public static List<Entry> entries(Kind kind) {
        return ENTRIES.stream().filter(entry -> entry.kind() == kind).toList();
    }

    public static List<String> names(Kind kind) {
        return entries(kind).stream().map(Entry::name).toList();
    }

    /** Whatever the name's letter case. */
    public static Optional<Entry> find(Kind kind, String name) {
        for (Entry entry : ENTRIES) {
            if (entry.kind() == kind && entry.name().equalsIgnoreCase(name)) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    private static List<Entry> read() {
        List<Entry> entries = new ArrayList<>();
        try (InputStream in = Catalog.class.getResourceAsStream("catalog.txt")) {
            String[] section = {};
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("[")) {
                    section = (line.substring(1, line.length() - 1) + " ").split(" ", -1);
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    String[] parts = line.split(" \\| ", 3);
                    int open = parts[0].indexOf('(');
                    String name = open < 0 ? parts[0] : parts[0].substring(0, open);
                    entries.add(new Entry(Kind.valueOf(section[0]), section[1], name, parts[0], parts[1], parts[2]));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(entries);
    }
}
