package dev.weir.adapters.jdbc;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The insert or upsert for events of one type. It leaves alone the columns that the type has no property for. */
final class RowStatement {
    private final PreparedStatement statement;
    private final Parameters parameters;
    private final int[] columnTypes;
    private final int[] key;

    RowStatement(Connection connection, Table table, EventType type, List<String> keyNames, Dialect dialect)
            throws SQLException {
        List<Table.Column> columns = new ArrayList<>();
        for (Property property : type.properties()) {
            columns.add(table.column(property.name()));
        }
        key = keyNames.stream().mapToInt(type::column).toArray();
        List<Table.Column> keyColumns =
                Arrays.stream(key).mapToObj(columns::get).toList();
        if (key.length > 0 && dialect.upsertsByIndex() && !table.isUniqueIn(keyColumns)) {
            throw new SQLException(
                    "The table %s has no primary key or unique index on exactly %s. Add one, or change 'key'."
                            .formatted(table, String.join(", ", keyNames)),
                    "42P10");
        }
        statement = connection.prepareStatement(
                key.length == 0
                        ? dialect.insert(table.quoted(), quoted(columns))
                        : dialect.upsert(table.quoted(), quoted(columns), quoted(keyColumns)));
        parameters = new Parameters(statement, dialect);
        columnTypes = columns.stream().mapToInt(Table.Column::type).toArray();
    }

    private static List<String> quoted(List<Table.Column> columns) {
        return columns.stream().map(Table.Column::quoted).toList();
    }

    void add(Row event) throws SQLException {
        for (int column : key) {
            if (event.isNull(column)) {
                throw new SQLDataException(
                        "Its key '" + event.type().property(column).name() + "' is null.");
            }
        }
        try {
            for (int column = 0; column < columnTypes.length; column++) {
                parameters.setForColumn(column + 1, event.get(column), columnTypes[column]);
            }
        } catch (RuntimeException e) {
            throw new SQLDataException("A value cannot be sent: " + e, e);
        }
        statement.addBatch();
    }

    void send() throws SQLException {
        statement.executeBatch();
    }

    void clear() throws SQLException {
        statement.clearBatch();
    }
}
