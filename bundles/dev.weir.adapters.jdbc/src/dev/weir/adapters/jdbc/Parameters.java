package dev.weir.adapters.jdbc;

import dev.weir.formats.write.CsvText;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Objects;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Binds values to a statement's parameters. One thread at a time. */
final class Parameters {
    private static final int ORACLE_TIMESTAMP_WITH_ZONE = -101;
    private static final int ORACLE_TIMESTAMP_WITH_LOCAL_ZONE = -102;
    private static final int SQLSERVER_DATETIMEOFFSET = -155;

    private final PreparedStatement statement;
    private final Dialect dialect;
    private @Nullable Calendar utc;

    Parameters(PreparedStatement statement, Dialect dialect) {
        this.statement = statement;
        this.dialect = dialect;
    }

    /** Whether a JDBC type holds a date or a moment. */
    static boolean isTime(int type) {
        return switch (type) {
            case Types.DATE,
                    Types.TIMESTAMP,
                    Types.TIMESTAMP_WITH_TIMEZONE,
                    ORACLE_TIMESTAMP_WITH_ZONE,
                    ORACLE_TIMESTAMP_WITH_LOCAL_ZONE,
                    SQLSERVER_DATETIMEOFFSET -> true;
            default -> false;
        };
    }

    static Calendar newUtcCalendar() {
        return new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC));
    }

    /** For a column of a JDBC type. A {@code long} meets a timestamp as milliseconds since 1970, either way round. */
    void setForColumn(int index, @Nullable Object value, int type) throws SQLException {
        if (value == null) {
            statement.setNull(index, type);
        } else if (value instanceof Long epochMs && isTime(type)) {
            setTime(index, Instant.ofEpochMilli(epochMs));
        } else if (type == Types.BIGINT && instantOf(value) instanceof Instant instant) {
            statement.setLong(index, instant.toEpochMilli());
        } else if (value instanceof Object[] items && isBytes(type)) {
            statement.setBytes(index, bytesOf(Arrays.asList(items)));
        } else if (value instanceof Object[] items && type == Types.ARRAY) {
            setArray(index, Arrays.asList(items));
        } else {
            set(index, value);
        }
    }

    /** For a look-up, where a list is an SQL array. */
    void setForQuery(int index, @Nullable Object value) throws SQLException {
        if (value == null) {
            statement.setNull(index, Types.VARCHAR);
        } else if (value instanceof List<?> items && !items.isEmpty() && items.getFirst() instanceof Byte) {
            statement.setBytes(index, bytesOf(items));
        } else if (value instanceof List<?> items) {
            setArray(index, items);
        } else {
            set(index, value);
        }
    }

    private void set(int index, Object value) throws SQLException {
        switch (value) {
            case String text -> statement.setString(index, text);
            case Long number -> statement.setLong(index, number);
            case Double number -> statement.setDouble(index, storable(number));
            case Float number -> statement.setFloat(index, (float) storable(number));
            case BigDecimal number -> statement.setBigDecimal(index, number);
            case BigInteger number -> statement.setBigDecimal(index, new BigDecimal(number));
            case Number number -> statement.setInt(index, number.intValue());
            case Boolean truth -> statement.setBoolean(index, truth);
            case byte[] bytes -> statement.setBytes(index, bytes);
            case LocalDate date -> statement.setObject(index, date);
            default -> {
                if (instantOf(value) instanceof Instant instant) {
                    setTime(index, instant);
                } else {
                    statement.setString(index, CsvText.plain(value));
                }
            }
        }
    }

    /** A driver would send these as bare words, and the refusal would not look like the row's fault. */
    private double storable(double number) throws SQLDataException {
        if (!Double.isFinite(number) && !dialect.hasInfinityAndNaN()) {
            throw new SQLDataException("This database has no " + number + ".", "22003");
        }
        return number;
    }

    private void setTime(int index, Instant instant) throws SQLException {
        if (utc == null) {
            utc = newUtcCalendar();
        }
        statement.setTimestamp(index, Timestamp.from(instant), utc);
    }

    /** Drivers tell an array's SQL type from its Java class. */
    private void setArray(int index, List<?> items) throws SQLException {
        Object sample = items.stream().filter(Objects::nonNull).findFirst().orElse(null);
        if (sample == null && dialect == Dialect.POSTGRESQL) {
            statement.setString(index, "{" + String.join(",", Collections.nCopies(items.size(), "NULL")) + "}");
        } else {
            Class<?> type = sample != null
                            && items.stream().allMatch(item -> item == null || sample.getClass() == item.getClass())
                    ? sample.getClass()
                    : Object.class;
            statement.setObject(index, items.toArray((Object[]) Array.newInstance(type, 0)));
        }
    }

    private static boolean isBytes(int type) {
        return type == Types.BINARY || type == Types.VARBINARY || type == Types.LONGVARBINARY || type == Types.BLOB;
    }

    private static byte[] bytesOf(List<?> items) throws SQLDataException {
        byte[] bytes = new byte[items.size()];
        for (int i = 0; i < bytes.length; i++) {
            if (!(items.get(i) instanceof Byte item)) {
                throw new SQLDataException("A binary column takes only a byte[].", "22000");
            }
            bytes[i] = item;
        }
        return bytes;
    }

    private static @Nullable Instant instantOf(Object value) {
        return switch (value) {
            case Instant instant -> instant;
            case Timestamp timestamp -> timestamp.toInstant();
            case Date date -> Instant.ofEpochMilli(date.getTime());
            case Calendar calendar -> calendar.toInstant();
            case OffsetDateTime time -> time.toInstant();
            case ZonedDateTime time -> time.toInstant();
            case LocalDateTime time -> time.toInstant(ZoneOffset.UTC);
            default -> null;
        };
    }
}
