package dev.weir.adapters.jdbc;

import dev.weir.api.ArrayType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.List;
import java.util.Set;

/** The kinds of column that Weir creates, and what each {@link Dialect} calls them. */
enum ColumnKind {
    BOOLEAN("boolean", "boolean", "boolean", "bit", "number(1)"),
    INT("integer", "integer", "integer", "int", "number(10)"),
    LONG("bigint", "bigint", "bigint", "bigint", "number(19)"),
    FLOAT("real", "real", "float", "real", "binary_float"),
    DOUBLE("double precision", "double precision", "double", "float", "binary_double"),
    DECIMAL("decfloat", "numeric", "decimal(65, 30)", "decimal(38, 10)", "number"),
    TEXT("varchar", "text", "longtext character set utf8mb4", "nvarchar(max)", "varchar2(4000)"),
    /** Text that is short enough to be indexed. */
    KEY("varchar", "text", "varchar(255) collate utf8mb4_bin", "nvarchar(255)", "varchar2(255)"),
    BYTES("varbinary", "bytea", "longblob", "varbinary(max)", "blob"),
    DATE("date", "date", "date", "date", "date"),
    TIMESTAMP("timestamp(6) with time zone", "timestamptz", "datetime(6)", "datetime2(6)", "timestamp(6)");

    private static final Set<String> MOMENTS = Set.of(
            "java.util.Date",
            "java.util.Calendar",
            "java.sql.Timestamp",
            "java.time.Instant",
            "java.time.LocalDateTime",
            "java.time.OffsetDateTime",
            "java.time.ZonedDateTime");

    private final List<String> names;

    /** @param names in the order of the dialects */
    ColumnKind(String... names) {
        this.names = List.of(names);
    }

    /** What has no column type of its own is written as text: as JSON, if it has parts. */
    static ColumnKind of(Type type, boolean key) {
        ColumnKind text = key ? KEY : TEXT;
        return switch (type) {
            case Scalar scalar ->
                switch (scalar) {
                    case BOOLEAN -> BOOLEAN;
                    case BYTE, SHORT, INT -> INT;
                    case LONG -> LONG;
                    case FLOAT -> FLOAT;
                    case DOUBLE -> DOUBLE;
                    case BIG_INTEGER, DECIMAL -> DECIMAL;
                    default -> text;
                };
            case ArrayType array when array.element() == Scalar.BYTE -> BYTES;
            case JavaType java when MOMENTS.contains(java.className()) -> TIMESTAMP;
            case JavaType java when java.className().equals("java.time.LocalDate") -> DATE;
            default -> text;
        };
    }

    String in(Dialect dialect) {
        return names.get(dialect.ordinal());
    }
}
