package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.text.RawRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fills rows of one type from raw records. A property with no key of its name is looked for inside the record's
 * objects, so a flat schema can pick {@code mag} or {@code properties_mag} out of {@code {"properties": {"mag": 2}}}.
 */
public final class RowFiller {
    private final EventType type;
    private final ColumnMatcher matcher;
    private final ValueConverter converter;
    private final boolean numberedColumns;
    private final boolean[] everFound;

    private record Found(String name, @Nullable Object value) {}

    /** @param numberedColumns whether messages give a value's position as well as its name */
    public RowFiller(EventType type, Spellings spellings, boolean numberedColumns) {
        this.type = type;
        this.matcher = new ColumnMatcher(type);
        this.converter = new ValueConverter(spellings);
        this.numberedColumns = numberedColumns;
        this.everFound = new boolean[type.size()];
    }

    /** Sets every column of the row. */
    public void fill(RawRecord record, RowWriter row) {
        int[] sources = matcher.sources(record.names());
        boolean anyFound = type.size() == 0 || record.names().isEmpty();
        row.clear();
        for (int column = 0; column < sources.length; column++) {
            int source = sources[column];
            Found found = source >= 0
                    ? new Found(record.names().get(source), record.values().get(source))
                    : nested(record, type.property(column).name());
            if (found != null) {
                anyFound = true;
                everFound[column] = true;
                set(row, column, found, source);
            }
        }
        if (!anyFound) {
            throw FormatException.badRecord("none of the names " + quote(String.join(", ", record.names()))
                    + " is a property of " + type.name() + ", which has " + Names.of(type) + ".");
        }
    }

    /** The properties that none of these names fills. */
    public List<String> notIn(List<String> names) {
        int[] sources = matcher.sources(names);
        return IntStream.range(0, sources.length)
                .filter(column -> sources[column] < 0)
                .mapToObj(column -> type.property(column).name())
                .toList();
    }

    /** The properties that no record so far has had a key for. */
    public List<String> neverFound() {
        return IntStream.range(0, everFound.length)
                .filter(column -> !everFound[column])
                .mapToObj(column -> type.property(column).name())
                .toList();
    }

    private void set(RowWriter row, int column, Found found, int source) {
        try {
            row.set(
                    column,
                    converter.convert(
                            type.property(column).name(),
                            found.value(),
                            type.property(column).type()));
        } catch (FormatException e) {
            throw e.at(place(found, source));
        } catch (IllegalArgumentException e) {
            throw FormatException.badRecord(String.valueOf(e.getMessage())).at(place(found, source));
        }
    }

    private String place(Found found, int source) {
        return (numberedColumns ? "column " + (source + 1) + ", " : "key ") + quote(found.name());
    }

    private static @Nullable Found nested(RawRecord record, String property) {
        List<Found> found = new ArrayList<>();
        for (int i = 0; i < record.names().size(); i++) {
            if (record.values().get(i) instanceof Map<?, ?> members) {
                search(Names.key(record.names().get(i)), members, Names.key(property), found);
            }
        }
        if (found.size() > 1) {
            throw FormatException.badRecord("several nested objects have a key " + quote(property)
                    + ". Put the outer key before the property's name, as in outer_" + property + ".");
        }
        return found.isEmpty() ? null : found.getFirst();
    }

    private static void search(String path, Map<?, ?> members, String wanted, List<Found> found) {
        members.forEach((name, value) -> {
            String key = Names.key(String.valueOf(name));
            if (key.equals(wanted) || wanted.equals(path + key)) {
                found.add(new Found(String.valueOf(name), value));
            } else if (value instanceof Map<?, ?> inner) {
                search(path + key, inner, wanted, found);
            }
        });
    }
}
