package dev.weir.adapters.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A writer's row in the progress table: the number of the last event that it has committed. Each transaction moves it,
 * so after a crash, or a commit whose answer was lost, it says exactly what to write next.
 */
final class Progress {
    private static final String WRITER = "writer";
    private static final String WRITTEN = "written";

    private final Connection connection;
    private final String table;
    private final String writer;
    private final PreparedStatement advance;
    private long written;

    /** Creates the table and the row if they are missing. The connection must be in auto-commit mode. */
    Progress(Connection connection, String tableName, String writer, Dialect dialect) throws SQLException {
        this.connection = connection;
        this.writer = writer;
        try {
            Table found = new Table(connection, tableName);
            if (!found.exists()) {
                found.create(
                        new TreeMap<>(Map.of(WRITER, ColumnKind.KEY, WRITTEN, ColumnKind.LONG)),
                        List.of(WRITER),
                        null,
                        dialect);
            }
            table = found.quoted();
            if (!read()) {
                run("insert into " + table + " (writer, written) values (?, 0)");
            }
            advance = connection.prepareStatement(
                    "update " + table + " set written = ? where writer = ? and written = ?");
        } catch (SQLException e) {
            throw Failures.isAway(e)
                    ? e
                    : new SQLException(
                            "Cannot keep the table " + tableName + ", which prevents duplicates: " + Failures.text(e)
                                    + " Grant that, or set progressTable = \"\" to write at least once.",
                            e.getSQLState(),
                            e);
        }
    }

    long written() {
        return written;
    }

    private boolean read() throws SQLException {
        try (PreparedStatement select =
                connection.prepareStatement("select written from " + table + " where writer = ?")) {
            select.setString(1, writer);
            try (ResultSet row = select.executeQuery()) {
                boolean found = row.next();
                written = found ? row.getLong(1) : 0;
                return found;
            }
        }
    }

    /**
     * Begins a transaction that writes up to this number. The row's lock makes it wait for a commit that an earlier
     * connection still has under way, and it fails if that one succeeds.
     */
    void claim(long sequence) throws SQLException {
        advance.setLong(1, sequence);
        advance.setString(2, writer);
        advance.setLong(3, written);
        if (advance.executeUpdate() != 1) {
            throw new SQLException("Another connection has written some of these events.", "40001");
        }
    }

    void committed(long sequence) {
        written = sequence;
    }

    void forget() throws SQLException {
        run("delete from " + table + " where writer = ?");
    }

    private void run(String sql) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setString(1, writer);
            statement.executeUpdate();
        }
    }
}
