package dev.weir.adapters.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table as one connection sees it. Names are always quoted, so any text is safe in one, and Weir creates them in the
 * letter case that the database gives to names without quotes.
 */
final class Table {
    /** @param type one of {@link java.sql.Types} */
    record Column(String name, String quoted, int type) {}

    private final Connection connection;
    private final DatabaseMetaData meta;
    private final String qualifier;
    private final @Nullable String catalog;
    private final @Nullable String schema;
    private String name;
    private List<Column> columns;

    /** @param written the table's name, perhaps after its schema's and a dot */
    Table(Connection connection, String written) throws SQLException {
        this.connection = connection;
        meta = connection.getMetaData();
        int dot = written.indexOf('.');
        String owner = dot < 0 ? null : folded(written.substring(0, dot));
        qualifier = owner == null ? "" : quoted(owner) + ".";
        boolean schemas = meta.supportsSchemasInTableDefinitions();
        catalog = schemas || owner == null ? connection.getCatalog() : owner;
        schema = !schemas ? null : owner == null ? connection.getSchema() : owner;
        name = written.substring(dot + 1);
        columns = readColumns();
        if (columns.isEmpty()) {
            name = folded(name);
            columns = readColumns();
        }
    }

    private List<Column> readColumns() throws SQLException {
        List<Column> found = new ArrayList<>();
        try (ResultSet rows = meta.getColumns(catalog, schema, name, "%")) {
            while (rows.next()) {
                // The names are taken as patterns, in which an underscore is any character.
                if (name.equalsIgnoreCase(rows.getString("TABLE_NAME"))
                        && (schema == null || schema.equalsIgnoreCase(rows.getString("TABLE_SCHEM")))) {
                    String column = rows.getString("COLUMN_NAME");
                    found.add(new Column(column, quoted(column), rows.getInt("DATA_TYPE")));
                }
            }
        }
        return found;
    }

    boolean exists() {
        return !columns.isEmpty();
    }

    /** @param indexed a column to index apart from the primary key, or null */
    void create(Map<String, ColumnKind> kinds, List<String> key, @Nullable String indexed, Dialect dialect)
            throws SQLException {
        List<String> parts = new ArrayList<>();
        for (Map.Entry<String, ColumnKind> column : kinds.entrySet()) {
            parts.add(quoted(folded(column.getKey())) + " " + column.getValue().in(dialect));
        }
        if (!key.isEmpty()) {
            parts.add("primary key (" + list(key) + ")");
        }
        List<String> sql = new ArrayList<>(List.of("create table " + quoted() + " (" + String.join(", ", parts) + ")"));
        if (indexed != null) {
            sql.add("create index %s on %s (%s)"
                    .formatted(quoted(folded(name + "_age")), quoted(), list(List.of(indexed))));
        }
        Database.execute(connection, sql);
        columns = readColumns();
    }

    /** The column for a property. */
    Column column(String property) throws SQLException {
        return named(property, columns, Column::name)
                .orElseThrow(() -> new SQLException(
                        "The table %s has no column for '%s'. It has %s. Add one, or select only what it has."
                                .formatted(
                                        name,
                                        property,
                                        columns.stream().map(Column::name).collect(Collectors.joining(", "))),
                        "42S22"));
    }

    /** The item of exactly this name, or else the first whose name differs only in letter case and punctuation. */
    static <T> Optional<T> named(String wanted, List<T> items, Function<T, String> nameOf) {
        return items.stream()
                .filter(item -> nameOf.apply(item).equalsIgnoreCase(wanted))
                .min(Comparator.comparing(item -> !nameOf.apply(item).equals(wanted)))
                .or(() -> items.stream()
                        .filter(item -> letters(nameOf.apply(item)).equalsIgnoreCase(letters(wanted)))
                        .findFirst());
    }

    private static String letters(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "");
    }

    boolean isUniqueIn(Collection<Column> key) throws SQLException {
        Map<String, Set<String>> indexes = new HashMap<>();
        try (ResultSet rows = meta.getIndexInfo(catalog, schema, name, true, true)) {
            while (rows.next()) {
                indexes.computeIfAbsent(rows.getString("INDEX_NAME"), index -> new HashSet<>())
                        .add(String.valueOf(rows.getString("COLUMN_NAME")).replace("\"", ""));
            }
        }
        return indexes.containsValue(key.stream().map(Column::name).collect(Collectors.toSet()));
    }

    String quoted() throws SQLException {
        return qualifier + quoted(name);
    }

    private String list(List<String> names) throws SQLException {
        List<String> quoted = new ArrayList<>();
        for (String each : names) {
            quoted.add(quoted(folded(each)));
        }
        return String.join(", ", quoted);
    }

    private String quoted(String identifier) throws SQLException {
        String quote = meta.getIdentifierQuoteString();
        return quote + identifier.replace(quote, quote + quote) + quote;
    }

    private String folded(String identifier) throws SQLException {
        if (meta.storesUpperCaseIdentifiers()) {
            return identifier.toUpperCase(Locale.ROOT);
        }
        return meta.storesLowerCaseIdentifiers() ? identifier.toLowerCase(Locale.ROOT) : identifier;
    }

    @Override
    public String toString() {
        return name;
    }
}
