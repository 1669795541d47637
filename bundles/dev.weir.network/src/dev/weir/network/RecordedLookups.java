package dev.weir.network;

import dev.weir.api.adapter.Lookups;
import dev.weir.network.journal.Answers;
import dev.weir.network.journal.JournaledLookups;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The look-ups of a durable application. The answers are journaled, failures too, so a replay asks no database. Only a
 * record that had not been processed before a crash needs one, which is then started for the purpose.
 */
final class RecordedLookups implements Lookups {
    private final Graph graph;
    private final Map<String, AdapterHost> borrowed = new ConcurrentHashMap<>();
    private volatile @Nullable Lookups journaled;
    private volatile boolean failsWhenCutOff;

    RecordedLookups(Graph graph) {
        this.graph = graph;
    }

    void use(Answers answers) {
        journaled = new JournaledLookups(answers, this::ask, graph.release().classes(), graph.site().secrets::redact);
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

    /** Has a look-up that is cut off fail as any other does. For a deployment, which may be what mends it. */
    void failWhenCutOff(boolean fails) {
        failsWhenCutOff = fails;
    }

    private List<@Nullable Object[]> ask(Query query, List<@Nullable Object> arguments) throws IOException {
        AdapterHost host = database(query.database());
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        if (borrowed.containsKey(host.name())) {
            answered.completeOnTimeout(false, Waiting.PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .thenAcceptAsync(inTime -> {
                        if (!inTime) {
                            host.stop();
                        }
                    });
        }
        try {
            return host.lookUp(query, arguments);
        } catch (IOException e) {
            if (host.isStopping() && !failsWhenCutOff) {
                throw new Unanswered(host.name());
            }
            throw e;
        } finally {
            answered.complete(true);
        }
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
