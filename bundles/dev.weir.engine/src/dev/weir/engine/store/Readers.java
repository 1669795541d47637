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
    private StoreReader @Nullable [][] byScope;

    void add(StoreReader reader) {
        all.add(reader);
        byScope = null;
    }

    void remove(StoreReader reader) {
        all.remove(reader);
        byScope = null;
    }

    /** Queues a change as one step for each statement that reads it. */
    void announce(List<Row> inserted, List<Row> removed) {
        if (byScope == null) {
            byScope = all.stream()
                    .collect(Collectors.groupingBy(StoreReader::scope, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(readers -> readers.toArray(StoreReader[]::new))
                    .toArray(StoreReader[][]::new);
        }
        Row entered = inserted.isEmpty() ? null : inserted.get(inserted.size() - 1);
        for (StoreReader[] readers : byScope) {
            Scope scope = readers[0].scope();
            scope.dispatcher().announce(() -> deliver(readers, inserted, removed), entered, scope);
        }
    }

    private static void deliver(StoreReader[] readers, List<Row> inserted, List<Row> removed) {
        for (StoreReader reader : readers) {
            reader.deliver(inserted, removed);
        }
        readers[0].scope().finishStep();
    }
}
