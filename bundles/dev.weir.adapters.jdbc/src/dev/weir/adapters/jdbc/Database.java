package dev.weir.adapters.jdbc;

import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.Settings;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes connections, ends them all when it is closed, and tells of outages. Thread-safe. */
final class Database implements AutoCloseable {
    private static final long FIRST_PAUSE_MS = 50;
    private static final long LONGEST_PAUSE_MS = 2_000;
    /** A peer that stays silent for so many time-outs is taken to be gone. */
    private static final int SILENT_TIMEOUTS = 3;

    private static final Pattern STATEMENT = Pattern.compile("(?:[^;'\"]++|'[^']*+'?|\"[^\"]*+\"?)++");

    private final Address address;
    private final int timeoutSeconds;
    private final Consumer<String> status;
    private final Consumer<String> errors;
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();
    private final StopSignal closed = new StopSignal();
    private List<String> setup;
    private volatile @Nullable String failure;

    Database(Address address, Settings settings, Consumer<String> status, Consumer<String> errors) {
        this.address = address;
        this.status = status;
        this.errors = errors;
        timeoutSeconds = timeoutSeconds(settings);
        setup = STATEMENT
                .matcher(settings.has("setup") ? settings.text("setup") : "")
                .results()
                .map(statement -> statement.group().strip())
                .filter(sql -> !sql.isEmpty())
                .toList();
        status.accept(toString());
    }

    static int timeoutSeconds(Settings settings) {
        return Math.clamp(Math.ceilDiv(settings.duration("timeout").toMillis(), 1_000), 1, 86_400);
    }

    int timeoutSeconds() {
        return timeoutSeconds;
    }

    Dialect dialect() {
        return address.dialect();
    }

    /** A connection in auto-commit mode whose time zone is UTC. Give it back with {@link #release}. */
    Connection connect() throws SQLException {
        Connection connection = address.driver().connect(address.url(), address.properties());
        open.add(connection);
        try {
            if (isClosed()) {
                throw new SQLException("The adapter has stopped.", "08003");
            }
            limitSilence(connection);
            execute(connection, Dialect.sessionInUtc(address.url()));
            setUp(connection);
            return connection;
        } catch (SQLException e) {
            release(connection);
            throw e;
        }
    }

    private void limitSilence(Connection connection) throws SQLException {
        try {
            connection.setNetworkTimeout(Runnable::run, SILENT_TIMEOUTS * timeoutSeconds * 1_000);
        } catch (SQLFeatureNotSupportedException e) {
            // Such a driver has no network, or leaves dead peers to the operating system.
        }
    }

    private synchronized void setUp(Connection connection) throws SQLException {
        execute(connection, setup);
        setup = List.of();
    }

    static void execute(Connection connection, List<String> statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Closes a connection, which may be broken, and commits nothing on the way. */
    void release(Connection connection) {
        open.remove(connection);
        try (connection) {
            if (!connection.getAutoCommit()) {
                connection.rollback();
            }
        } catch (SQLException e) {
            // The server rolls back when it finds the connection gone.
        }
    }

    /** Reports a failure that will be waited out, unless it is the same as the last. */
    void noteFailure(SQLException cause) {
        String text = Failures.text(cause);
        String kind = String.valueOf(cause.getSQLState());
        if (!isClosed() && !kind.equals(failure)) {
            failure = kind;
            errors.accept(this + ": " + text + " Events wait, and Weir tries again.");
            status.accept("waiting for " + this);
        }
    }

    void noteSuccess() {
        if (failure != null) {
            failure = null;
            status.accept(toString());
        }
    }

    /** Waits longer after each failure in a row. Returns false if the database was closed, or the thread interrupted. */
    boolean pauseAfter(int failures) {
        long pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS << Math.min(failures - 1, 10));
        return closed.sleep(TimeUnit.MILLISECONDS.toNanos(pauseMs));
    }

    boolean isClosed() {
        return closed.isRaised();
    }

    /** Also frees the threads that wait for an answer. */
    @Override
    public void close() {
        closed.raise();
        for (Connection connection : open) {
            try {
                connection.abort(Runnable::run);
            } catch (SQLException e) {
                // It is closed below all the same, only not as promptly.
            }
            release(connection);
        }
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
