package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Those who follow a named window. */
final class Readers {
    private final Set<StoreReader> all = new TreeSet<>(StoreReader.ORDER);

    /** The same by running copy of a statement, in order; null once they have changed. */
    private Audience @Nullable [] byScope;

    /** Those outside a context who follow a window in all its partitions. */
    static Readers fromOutside(String window, Scope scope) {
        return scope.partition().commonTo(window, Readers.class, Readers::new);
    }

    void add(StoreReader reader) {
        all.add(reader);
        byScope = null;
    }

    void remove(StoreReader reader) {
        all.remove(reader);
        byScope = null;
    }

    /** Queues a change for each statement that reads it. */
    void announce(NamedWindow window, List<Row> inserted, List<Row> removed) {
        if (byScope == null) {
            byScope = all.stream()
                    .collect(Collectors.groupingBy(StoreReader::scope, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(Audience::new)
                    .toArray(Audience[]::new);
        }
        for (Audience audience : byScope) {
            audience.announce(window, inserted, removed);
        }
    }
}
