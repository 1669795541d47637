package dev.weir.adapters.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.Set;

/** Deletes old rows, a few thousand at a time, so that no lock is held for long. */
final class Purge {
    private static final int ROWS_AT_ONCE = 5_000;
    private static final Set<Integer> WIDE_NUMBERS = Set.of(Types.BIGINT, Types.NUMERIC, Types.DECIMAL);

    private final PreparedStatement delete;
    private final Parameters parameters;
    private final int columnType;
    private final long keepMs;

    Purge(Connection connection, Table table, String timeField, Duration keepFor, Dialect dialect) throws SQLException {
        Table.Column column = table.column(timeField);
        columnType = column.type();
        if (!Parameters.isTime(columnType) && !WIDE_NUMBERS.contains(columnType)) {
            throw new SQLException(
                    "The column %s cannot tell a row's age. Name a timestamp, or a bigint of milliseconds, in 'timeField'."
                            .formatted(column.name()),
                    "42804");
        }
        keepMs = keepFor.toMillis();
        delete = connection.prepareStatement(dialect.deleteBefore(table.quoted(), column.quoted(), ROWS_AT_ONCE));
        parameters = new Parameters(delete, dialect);
    }

    /** How long to wait after all old rows are gone: a tenth of their life, but no more than a minute. */
    static long intervalMs(Duration keepFor) {
        return Math.clamp(keepFor.toMillis() / 10, 100, 60_000);
    }

    /** Returns whether more may be left. */
    boolean deleteSome(long nowMs) throws SQLException {
        parameters.setForColumn(1, nowMs - keepMs, columnType);
        return delete.executeUpdate() >= ROWS_AT_ONCE;
    }
}
