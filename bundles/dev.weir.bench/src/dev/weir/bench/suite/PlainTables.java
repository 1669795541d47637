package dev.weir.bench.suite;

import dev.weir.api.Row;
import dev.weir.bench.BenchException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;

/** Two tables alike, which last until it is closed: one for Weir, and one that it writes with plain, batched JDBC. */
final class PlainTables implements AutoCloseable {
    static final String WEIRS = "weir_bench_server";
    static final String OWN = "weir_bench_loop";
    static final String PROGRESS = "weir_bench_progress";

    private static final int BATCH = 1_000;
    private static final String INSERT = "insert into %s (sensor, celsius, n, id) values (?, ?, ?, ?)";
    private static final String UPDATE = "update %s set sensor = ?, celsius = ?, n = ? where id = ?";

    private final Connection connection;
    private final String sql;
    private final List<Row> lap;
    private long written;

    /** @param keys how many of the lap's first rows the tables start with, if they are to be updated */
    PlainTables(String url, boolean updates, List<Row> lap, int keys) throws SQLException {
        this.lap = lap;
        sql = (updates ? UPDATE : INSERT).formatted(OWN);
        Properties fastest = new Properties();
        fastest.setProperty("reWriteBatchedInserts", "true");
        fastest.setProperty("useBulkStmts", "true");
        connection = DriverManager.getConnection(url, fastest);
        try {
            connection.setAutoCommit(false);
            drop();
            for (String table : List.of(WEIRS, OWN)) {
                execute("create table %s (id bigint %s, sensor varchar(20), celsius double precision, n bigint)"
                        .formatted(table, updates ? "primary key" : ""));
                write(INSERT.formatted(table), 0, updates ? keys : 0);
            }
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Goes on through the laps where the last call stopped. */
    void write(long rows) throws SQLException {
        write(sql, written, written + rows);
        written += rows;
    }

    private void write(String statementSql, long from, long to) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(statementSql)) {
            for (long number = from; number < to; number++) {
                Row row = lap.get((int) (number % lap.size()));
                statement.setString(1, row.getString(1));
                statement.setDouble(2, row.getDouble(2));
                statement.setLong(3, number);
                statement.setLong(4, row.getLong(0));
                statement.addBatch();
                if ((number + 1 - from) % BATCH == 0 || number + 1 == to) {
                    statement.executeBatch();
                    connection.commit();
                }
            }
        }
    }

    long committedByWeir() {
        try {
            return Long.parseLong(value("select coalesce(max(written), 0) from " + PROGRESS));
        } catch (SQLException e) {
            throw new BenchException("Cannot read " + PROGRESS + ": " + e.getMessage());
        }
    }

    String checksum(String table) throws SQLException {
        return value("select concat(count(*), ' rows, ', sum(id), ' ', sum(n), ' ', sum(celsius)) from " + table);
    }

    private String value(String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            String value = row.getString(1);
            connection.commit();
            return value;
        }
    }

    private void execute(String command) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(command);
            connection.commit();
        }
    }

    private void drop() throws SQLException {
        execute("drop table if exists " + String.join(", ", WEIRS, OWN, PROGRESS));
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            connection.rollback();
            drop();
        }
    }
}
