package dev.weir.adapters.jdbc;

import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers look-ups, from its cache or with a connection for each thread that asks at once. Thread-safe. */
public final class Queries implements Lookups, AutoCloseable {
    private final Database database;
    private final AnswerCache cache;
    private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();

    Queries(Database database, Settings settings) {
        this.database = database;
        cache = new AnswerCache(settings.duration("cacheFor"), settings.integer("cacheSize", 0, Integer.MAX_VALUE));
    }

    /**
     * Connects, for rules that run outside a network.
     *
     * @param given any of the adapter's settings, as text
     * @param errors hears of an outage, which a look-up waits out
     */
    public static Queries open(Map<String, String> given, Consumer<String> errors) throws IOException {
        Settings settings = Settings.of(
                AdapterCatalog.installed().find("jdbc").orElseThrow().settings(), given);
        Database database = new Database(Address.of(settings, Path.of("")), settings, status -> {}, errors);
        Queries queries = new Queries(database, settings);
        try {
            queries.keep(database.connect());
        } catch (SQLException e) {
            throw new IOException(database + ": " + Failures.text(e), e);
        }
        return queries;
    }

    void keep(Connection connection) {
        idle.push(connection);
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException {
        AnswerCache.Question question = new AnswerCache.Question(query, values);
        List<@Nullable Object[]> rows = cache.get(question, System.nanoTime());
        for (int failures = 0; rows == null; failures++) {
            // A connection that was idle may only be stale, so the first failure costs no pause.
            if (database.isClosed() || failures > 1 && !database.pauseAfter(failures - 1)) {
                throw new IOException("the adapter stopped before the database answered.");
            }
            try {
                long askedNs = System.nanoTime();
                rows = attempt(query, values);
                cache.put(question, rows, askedNs);
                database.noteSuccess();
            } catch (SQLException e) {
                if (failures > 0) {
                    database.noteFailure(e);
                }
            }
        }
        return rows;
    }

    /**
     * @throws SQLException if it is worth trying again
     * @throws IOException if the query is at fault
     */
    private List<@Nullable Object[]> attempt(Query query, List<@Nullable Object> values)
            throws SQLException, IOException {
        Connection connection = idle.poll() instanceof Connection kept ? kept : database.connect();
        boolean sound = true;
        try {
            return execute(connection, query, values);
        } catch (SQLException e) {
            sound = connection.isValid(database.timeoutSeconds());
            if (!sound || Failures.isConflict(e)) {
                throw e;
            }
            throw new IOException(Failures.text(e), e);
        } finally {
            if (sound) {
                idle.push(connection);
            } else {
                database.release(connection);
            }
        }
    }

    private List<@Nullable Object[]> execute(Connection connection, Query query, List<@Nullable Object> values)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query.sql())) {
            statement.setQueryTimeout(database.timeoutSeconds());
            statement.setMaxRows(Results.MAX_ROWS + 1);
            Parameters parameters = new Parameters(statement, database.dialect());
            for (int i = 0; i < values.size(); i++) {
                parameters.setForQuery(i + 1, values.get(i));
            }
            try (ResultSet results = statement.executeQuery()) {
                return Results.read(results, query.columns());
            }
        }
    }

    @Override
    public void close() {
        database.close();
    }
}
