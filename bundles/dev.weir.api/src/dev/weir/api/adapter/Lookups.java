package dev.weir.api.adapter;

import dev.weir.api.EventType;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers the queries that rules make with {@code sql:NAME['…']}. An adapter that implements this, and is declared with
 * {@code KIND.lookups = true}, gets those that name its node. Several threads may ask at once.
 */
@FunctionalInterface
public interface Lookups {
    /** For an engine that runs without any database. */
    Lookups NONE = (query, values) -> {
        throw new IOException("no such database is connected.");
    };

    /**
     * @param sql has a {@code ?} for each value
     * @param columns what to take from each row of the result, by name
     */
    record Query(String database, String sql, EventType columns) {}

    /**
     * Runs a query. The rules wait meanwhile, so waiting for a database that is away pushes back on their sources.
     *
     * @return for each row, a value for each of the query's columns. The caller changes none of it
     * @throws IOException if the query is at fault. That is reported, and the event gives no result
     */
    List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException;
}
