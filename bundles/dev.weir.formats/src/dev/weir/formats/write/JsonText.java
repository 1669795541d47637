package dev.weir.formats.write;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.weir.api.Row;
import dev.weir.formats.Limits;
import dev.weir.formats.value.JsonNumber;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Calendar;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows and their values as compact JSON on one line. JSON has no NaN or infinity, so those become the strings
 * {@code "NaN"}, {@code "Infinity"} and {@code "-Infinity"}, which Weir reads back. Dates are ISO 8601 text.
 */
public final class JsonText {
    private JsonText() {}

    /** A row, map, record or bean as an object, an array or collection as a list, anything else as a scalar. */
    public static String of(@Nullable Object value) {
        StringBuilder json = new StringBuilder();
        append(json, value, 0);
        return json.toString();
    }

    public static void append(StringBuilder json, @Nullable Object value) {
        append(json, value, 0);
    }

    private static void append(StringBuilder json, @Nullable Object value, int depth) {
        String scalar = scalarText(value);
        if (value == null) {
            json.append("null");
        } else if (scalar != null) {
            boolean bare = value instanceof Boolean
                    || value instanceof JsonNumber
                    || (value instanceof Number && Character.isDigit(scalar.charAt(scalar.length() - 1)));
            appendScalar(json, scalar, bare);
        } else if (depth > Limits.MAX_DEPTH) {
            appendScalar(json, "(nested too deeply)", false);
        } else if (value instanceof Row row) {
            appendRow(json, row, depth + 1);
        } else if (value instanceof Map<?, ?> members) {
            appendObject(json, members, depth + 1);
        } else if (value instanceof Collection<?> || value.getClass().isArray()) {
            appendList(json, value instanceof Collection<?> items ? items.toArray() : value, depth + 1);
        } else {
            appendObject(json, Beans.properties(value), depth + 1);
        }
    }

    /** The text of a value that has no parts; null for any other. */
    static @Nullable String scalarText(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case String text -> text;
            case Double number -> doubleText(number);
            case BigDecimal number -> number.toPlainString();
            case Date date -> Instant.ofEpochMilli(date.getTime()).toString();
            case Calendar calendar -> calendar.toInstant().toString();
            case Enum<?> constant -> constant.name();
            case JsonNumber number -> number.text();
            case Row row -> null;
            case Map<?, ?> members -> null;
            case Collection<?> items -> null;
            default -> value.getClass().isArray() || Beans.isBean(value) ? null : value.toString();
        };
    }

    /** Java turns to exponents at ten million, where people do not. */
    private static String doubleText(double number) {
        double size = Math.abs(number);
        if (size >= 1e7 && size < 1e16) {
            String plain = BigDecimal.valueOf(number).toPlainString();
            return plain.indexOf('.') < 0 ? plain + ".0" : plain;
        }
        return Double.toString(number);
    }

    private static void appendScalar(StringBuilder json, String text, boolean bare) {
        if (bare) {
            json.append(text);
        } else {
            JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
            json.append('"');
        }
    }

    private static void appendRow(StringBuilder json, Row row, int depth) {
        json.append('{');
        for (int column = 0; column < row.type().size(); column++) {
            appendScalar(
                    json.append(column == 0 ? "" : ","),
                    row.type().property(column).name(),
                    false);
            append(json.append(':'), row.get(column), depth);
        }
        json.append('}');
    }

    private static void appendObject(StringBuilder json, Map<?, ?> members, int depth) {
        String separator = "";
        json.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            appendScalar(json.append(separator), String.valueOf(member.getKey()), false);
            append(json.append(':'), member.getValue(), depth);
            separator = ",";
        }
        json.append('}');
    }

    private static void appendList(StringBuilder json, Object array, int depth) {
        json.append('[');
        for (int i = 0; i < Array.getLength(array); i++) {
            append(json.append(i == 0 ? "" : ","), Array.get(array, i), depth);
        }
        json.append(']');
    }
}
