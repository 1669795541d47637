package dev.weir.network;

import dev.weir.api.adapter.Lookups;
import dev.weir.network.journal.Answers;
import dev.weir.network.journal.JournaledLookups;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The look-ups of a durable application. The answers are journaled, failures too, so a replay asks no database. Only a
 * record that had not been processed before a crash needs one, which is then started for the purpose.
 */
final class RecordedLookups implements Lookups {
    private final Graph graph;
    private final Map<String, AdapterHost> borrowed = new ConcurrentHashMap<>();
    private volatile @Nullable Lookups journaled;

    RecordedLookups(Graph graph) {
        this.graph = graph;
    }

    void use(Answers answers) {
        Lookups databases = (Query query, List<@Nullable Object> arguments) ->
                database(query.database()).lookUp(query, arguments);
        journaled = new JournaledLookups(answers, databases, graph.release().classes(), graph.site().secrets::redact);
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> arguments) throws IOException {
        Lookups current = journaled;
        if (current == null || Passage.currentIn(graph) == null) {
            // No record is being played, so this is a query that only reads.
            return new DatabaseLookups(graph).rows(query, arguments);
        }
        return current.rows(query, arguments);
    }

    private AdapterHost database(String name) {
        return graph.adapter(name)
                .orElseGet(() -> borrowed.computeIfAbsent(
                        name, key -> AdapterHost.start(graph.site(), ((AdapterNode) graph.node(key)).spec(), null)));
    }

    /** Stops the adapters that were started only to answer. */
    void release() {
        borrowed.values().forEach(AdapterHost::stop);
        borrowed.clear();
    }
}
