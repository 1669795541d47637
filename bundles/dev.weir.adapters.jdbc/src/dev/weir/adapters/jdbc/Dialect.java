package dev.weir.adapters.jdbc;

import java.util.List;
import java.util.stream.Collectors;

/** The SQL in which databases differ. Names come in quoted. {@link ColumnKind} has each one's column types. */
enum Dialect {
    /** Standard SQL, which is also tried on any database that is not known. */
    H2,
    POSTGRESQL,
    MARIADB,
    SQLSERVER,
    ORACLE;

    static Dialect of(String url) {
        return switch (url.replaceFirst("(?s)^jdbc:(\\w*).*", "$1")) {
            case "postgresql" -> POSTGRESQL;
            case "mariadb", "mysql" -> MARIADB;
            case "sqlserver" -> SQLSERVER;
            case "oracle" -> ORACLE;
            default -> H2;
        };
    }

    /** What makes a session of the database at this URL read and write times in UTC. */
    static List<String> sessionInUtc(String url) {
        return switch (of(url)) {
            case H2 -> url.startsWith("jdbc:h2:") ? List.of("set time zone 'UTC'") : List.of();
            case POSTGRESQL -> List.of("set time zone 'UTC'");
            case MARIADB -> List.of("set time_zone = '+00:00'");
            case SQLSERVER -> List.of();
            case ORACLE -> List.of("alter session set time_zone = '+00:00'");
        };
    }

    /** Whether its upsert finds the row by a unique index, rather than by the columns that it is told. */
    boolean upsertsByIndex() {
        return this == POSTGRESQL || this == MARIADB;
    }

    boolean hasInfinityAndNaN() {
        return this != MARIADB && this != SQLSERVER;
    }

    String insert(String table, List<String> columns) {
        return "insert into %s (%s) values (%s)".formatted(table, each("%s", columns), each("?", columns));
    }

    /** Takes one value for each column, as {@link #insert} does. */
    String upsert(String table, List<String> columns, List<String> key) {
        List<String> others =
                columns.stream().filter(name -> !key.contains(name)).toList();
        return switch (this) {
            case POSTGRESQL ->
                insert(table, columns) + " on conflict (" + each("%s", key) + ") do "
                        + (others.isEmpty() ? "nothing" : "update set " + each("%s = excluded.%<s", others));
            case MARIADB ->
                insert(table, columns) + " on duplicate key update "
                        + each("%s = values(%<s)", others.isEmpty() ? key : others);
            case H2 ->
                "merge into %s (%s) key (%s) values (%s)"
                        .formatted(table, each("%s", columns), each("%s", key), each("?", columns));
            case SQLSERVER -> merge(table + " with (holdlock)", "", columns, key, others) + ";";
            case ORACLE -> merge(table, " from dual", columns, key, others);
        };
    }

    private static String merge(
            String table, String from, List<String> columns, List<String> key, List<String> others) {
        return "merge into " + table + " t using (select " + each("? as %s", columns) + from + ") s on ("
                + key.stream().map("t.%s = s.%<s"::formatted).collect(Collectors.joining(" and ")) + ")"
                + (others.isEmpty() ? "" : " when matched then update set " + each("t.%s = s.%<s", others))
                + " when not matched then insert (" + each("%s", columns) + ") values (" + each("s.%s", columns) + ")";
    }

    /** Deletes a limited number of rows whose column is below the one parameter. */
    String deleteBefore(String table, String column, int limit) {
        String sql = switch (this) {
            case H2 -> "delete from %1$s where %2$s < ? fetch first %3$s rows only";
            case POSTGRESQL ->
                "delete from %1$s where (tableoid, ctid) in (select tableoid, ctid from %1$s where %2$s < ? limit %3$s)";
            case MARIADB -> "delete from %1$s where %2$s < ? limit %3$s";
            case SQLSERVER -> "delete top (%3$s) from %1$s where %2$s < ?";
            case ORACLE -> "delete from %1$s where %2$s < ? and rownum <= %3$s";
        };
        return sql.formatted(table, column, limit);
    }

    private static String each(String format, List<String> names) {
        return names.stream().map(format::formatted).collect(Collectors.joining(", "));
    }
}
