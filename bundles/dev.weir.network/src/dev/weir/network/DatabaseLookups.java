package dev.weir.network;

import dev.weir.api.adapter.Lookups;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a processor's look-ups to the adapters that they name. */
record DatabaseLookups(Graph graph) implements Lookups {
    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException {
        return graph.adapter(query.database())
                .orElseThrow(() -> new IOException("the adapter is not running."))
                .lookUp(query, values);
    }
}
