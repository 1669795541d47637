package dev.weir.formats.write;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes lines of RFC 4180, without their ends. Null is an empty value, and a list or nested event is JSON. Text that
 * a spreadsheet would run as a formula gets an apostrophe before it.
 */
public final class CsvText {
    private static final String FORMULA_STARTS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[-+]\\d+(?:\\.\\d+)?");

    private CsvText() {}

    public static String header(EventType type) {
        return line(type.properties().stream().map(Property::name).toList());
    }

    public static String line(Row row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int column = 0; column < row.type().size(); column++) {
            values.add(row.get(column));
        }
        return line(values);
    }

    /** The columns of a table that holds events of all these types. */
    public static List<String> columns(List<EventType> types) {
        return types.stream()
                .flatMap(type -> type.properties().stream())
                .map(Property::name)
                .distinct()
                .toList();
    }

    /** A row of such a table. A column that its type lacks is empty. */
    public static String line(Row row, List<String> columns) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        for (String name : columns) {
            int column = row.type().indexOf(name);
            values.add(column < 0 ? null : row.get(column));
        }
        return line(values);
    }

    public static String line(List<?> values) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            line.append(i == 0 ? "" : ",").append(cell(values.get(i)));
        }
        return line.toString();
    }

    /** A value as plain text: empty for null, and JSON if it has parts. */
    public static String plain(@Nullable Object value) {
        String scalar = value == null ? "" : JsonText.scalarText(value);
        return scalar == null ? JsonText.of(value) : scalar;
    }

    private static String cell(@Nullable Object value) {
        String text = plain(value);
        if (value == null || value instanceof Number) {
            return text;
        }
        String bare = text.stripLeading();
        if (!bare.isEmpty()
                && FORMULA_STARTS.indexOf(bare.charAt(0)) >= 0
                && !SIGNED_NUMBER.matcher(text).matches()) {
            text = "'" + text;
        }
        boolean needsQuotes = text.isEmpty()
                || text.length() != text.strip().length()
                || text.chars().anyMatch(c -> "\",;\t\r\n".indexOf(c) >= 0);
        return needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
