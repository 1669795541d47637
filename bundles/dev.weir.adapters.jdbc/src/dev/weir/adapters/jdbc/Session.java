package dev.weir.adapters.jdbc;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The writer's statements on one connection. After any failure but a row's, it is thrown away. Writer thread only. */
final class Session implements AutoCloseable {
    record Numbered(Row event, long sequence) {}

    private final Database database;
    private final Connection connection;
    private final Map<List<Property>, RowStatement> statements = new HashMap<>();
    private final @Nullable Progress progress;
    private final @Nullable Purge purge;
    /** H2 does not force a commit to the disk by itself. */
    private final List<String> afterCommit;

    /** Takes the connection over, even if it fails. */
    Session(Database database, Connection connection, Destination to) throws SQLException {
        this.database = database;
        this.connection = connection;
        Dialect dialect = database.dialect();
        try {
            Table table = to.findOrCreate(connection, dialect);
            for (EventType type : to.types()) {
                statements.put(type.properties(), new RowStatement(connection, table, type, to.key(), dialect));
            }
            purge = to.ageing() instanceof Destination.Ageing(String timeField, Duration keepFor)
                    ? new Purge(connection, table, timeField, keepFor, dialect)
                    : null;
            progress = to.progressTable().isEmpty() || to.types().isEmpty()
                    ? null
                    : new Progress(connection, to.progressTable(), to.writer(), dialect);
            boolean h2 = connection.getMetaData().getDatabaseProductName().equals("H2");
            afterCommit = to.durable() && h2 ? List.of("checkpoint sync") : List.of();
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            database.release(connection);
            throw e;
        }
    }

    /** The last sequence number that the database is known to hold. */
    long written() {
        return progress == null ? 0 : progress.written();
    }

    /** Writes events in order, in one transaction. If a row is at fault, nothing is written and the session goes on. */
    void write(List<Numbered> events) throws SQLException {
        long last = events.getLast().sequence();
        try {
            if (progress != null) {
                progress.claim(last);
            }
            send(events);
            connection.commit();
        } catch (SQLException e) {
            if (Failures.isAboutRow(e) && !connection.isClosed()) {
                connection.rollback();
                for (RowStatement statement : statements.values()) {
                    statement.clear();
                }
            }
            throw e;
        }
        if (progress != null) {
            progress.committed(last);
        }
        if (!afterCommit.isEmpty()) {
            Database.execute(connection, afterCommit);
        }
    }

    /** A batch for each run of events of one type. */
    private void send(List<Numbered> events) throws SQLException {
        EventType type = events.getFirst().event().type();
        RowStatement statement = statementFor(type);
        for (Numbered each : events) {
            if (each.event().type() != type) {
                type = each.event().type();
                RowStatement next = statementFor(type);
                if (next != statement) {
                    statement.send();
                    statement = next;
                }
            }
            statement.add(each.event());
        }
        statement.send();
    }

    /** A row's own type may have another name than the one that it was wired as. */
    private RowStatement statementFor(EventType type) {
        return Objects.requireNonNull(statements.get(type.properties()), type::name);
    }

    /** Returns whether more old rows may be left. */
    boolean purgeSome(long nowMs) throws SQLException {
        boolean more = purge != null && purge.deleteSome(nowMs);
        connection.commit();
        return more;
    }

    void forgetProgress() throws SQLException {
        if (progress != null) {
            progress.forget();
            connection.commit();
        }
    }

    boolean isClosed() throws SQLException {
        return connection.isClosed();
    }

    @Override
    public void close() {
        database.release(connection);
    }
}
