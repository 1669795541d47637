package dev.weir.adapters.jdbc;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.Texts;
import java.sql.Array;
import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a result set into plain values, which hold on to nothing of the driver's. */
final class Results {
    static final int MAX_ROWS = 100_000;

    private Results() {}

    static List<@Nullable Object[]> read(ResultSet results, EventType wanted) throws SQLException {
        int[] sources = sources(results.getMetaData(), wanted);
        List<@Nullable Object[]> rows = new ArrayList<>(1);
        while (results.next()) {
            if (rows.size() == MAX_ROWS) {
                throw new SQLDataException("It gives more than " + MAX_ROWS + " rows. Narrow it down with 'where'.");
            }
            @Nullable Object[] row = new Object[sources.length];
            for (int column = 0; column < row.length; column++) {
                row[column] = value(results, sources[column], wanted.property(column));
            }
            rows.add(row);
        }
        return rows;
    }

    private static int[] sources(ResultSetMetaData meta, EventType wanted) throws SQLException {
        List<String> labels = new ArrayList<>();
        for (int column = 1; column <= meta.getColumnCount(); column++) {
            labels.add(meta.getColumnLabel(column));
        }
        List<Integer> places = IntStream.range(0, labels.size()).boxed().toList();
        int[] sources = new int[wanted.size()];
        for (int column = 0; column < sources.length; column++) {
            String name = wanted.property(column).name();
            sources[column] = 1
                    + Table.named(name, places, labels::get)
                            .orElseThrow(() -> new SQLDataException("The result has no column for '%s'. It has %s."
                                    .formatted(name, String.join(", ", labels))));
        }
        return sources;
    }

    /** The engine fits numbers to their properties. */
    private static @Nullable Object value(ResultSet results, int column, Property property) throws SQLException {
        Type type = property.type();
        Object value = natural(results, column);
        return switch (value) {
            case null -> null;
            case Instant moment when type == Scalar.STRING -> moment.toString();
            case Instant moment when type instanceof JavaType -> parsed(moment.toString(), property);
            case Instant moment -> moment.toEpochMilli();
            case String text when type != Scalar.STRING && type != Scalar.OBJECT -> parsed(text, property);
            case Number number when type == Scalar.BOOLEAN -> number.doubleValue() != 0;
            case Number number when type == Scalar.STRING -> results.getString(column);
            case Boolean truth when type == Scalar.STRING -> truth.toString();
            case Boolean truth when type instanceof Scalar scalar && scalar.isNumber() -> results.getInt(column);
            default -> value;
        };
    }

    private static @Nullable Object natural(ResultSet results, int column) throws SQLException {
        int type = results.getMetaData().getColumnType(column);
        if (Parameters.isTime(type)) {
            Timestamp time = results.getTimestamp(column, Parameters.newUtcCalendar());
            return time == null ? null : time.toInstant();
        }
        Object value = results.getObject(column);
        return switch (value) {
            case null -> null;
            case Array array when array.getArray() instanceof Object[] items -> Arrays.asList(items);
            case Blob blob -> results.getBytes(column);
            case byte[] bytes when type != Types.OTHER -> bytes;
            case Number number -> number;
            case Boolean truth -> truth;
            case String text -> text;
            default -> results.getString(column);
        };
    }

    /** As in a file's cell, so that JSON fills a nested event or a list. */
    private static @Nullable Object parsed(String text, Property property) throws SQLDataException {
        try {
            return Texts.parse(text, property.type(), ReadOptions.forCommandLine());
        } catch (FormatException e) {
            throw new SQLDataException("'%s' is of type %s, which the text '%s' does not fit."
                    .formatted(property.name(), property.type(), text));
        }
    }
}
