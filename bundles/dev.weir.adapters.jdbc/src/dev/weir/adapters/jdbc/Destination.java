package dev.weir.adapters.jdbc;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where and how an adapter writes.
 *
 * @param key empty to insert
 * @param progressTable empty for none
 * @param writer names the series of sequence numbers: a durable application's, or one that ends with this adapter
 */
record Destination(
        String table,
        List<EventType> types,
        List<String> key,
        @Nullable Ageing ageing,
        String progressTable,
        String writer,
        boolean durable) {
    record Ageing(String timeField, Duration keepFor) {}

    static Destination of(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<String> key = settings.has("key") ? settings.list("key") : List.of();
        for (EventType type : context.receivedTypes()) {
            for (String property : key) {
                if (type.indexOf(property) < 0) {
                    throw new IOException("'key' names '%s', which %s lacks. It has %s."
                            .formatted(
                                    property,
                                    type,
                                    type.properties().stream()
                                            .map(Property::name)
                                            .toList()));
                }
            }
        }
        return new Destination(
                settings.text("table"),
                context.receivedTypes(),
                key,
                settings.has("keepFor") ? new Ageing(settings.text("timeField"), settings.duration("keepFor")) : null,
                settings.text("progressTable"),
                context.application() + "/" + context.name() + "/"
                        + context.journalId().orElseGet(() -> UUID.randomUUID().toString()),
                context.journalId().isPresent());
    }

    /** The table, which is created with a column for each property if it is missing. */
    Table findOrCreate(Connection connection, Dialect dialect) throws SQLException {
        Table found = new Table(connection, table);
        if (!found.exists()) {
            Map<String, ColumnKind> columns = columns();
            if (columns.isEmpty() || ageing != null && !columns.containsKey(ageing.timeField)) {
                throw new SQLException(
                        "There is no table %s, and the events that are wired here have no %s to create it with."
                                .formatted(table, ageing == null ? "properties" : "'" + ageing.timeField + "'"),
                        "42S02");
            }
            found.create(columns, key, ageing == null ? null : ageing.timeField, dialect);
        }
        return found;
    }

    private Map<String, ColumnKind> columns() throws SQLException {
        Map<String, ColumnKind> columns = new LinkedHashMap<>();
        for (EventType type : types) {
            for (Property property : type.properties()) {
                ColumnKind kind = ColumnKind.of(property.type(), key.contains(property.name()));
                if (columns.computeIfAbsent(property.name(), name -> kind) != kind) {
                    throw new SQLException(
                            "'%s' has different types in the events that are wired here. Cast it, or create the table %s yourself."
                                    .formatted(property.name(), table),
                            "42804");
                }
            }
        }
        return columns;
    }
}
