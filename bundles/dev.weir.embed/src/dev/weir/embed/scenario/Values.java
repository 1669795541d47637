package dev.weir.embed.scenario;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.Texts;
import dev.weir.formats.write.Beans;
import dev.weir.formats.write.CsvText;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between the plain values of a scenario and those that the engine takes and gives. */
final class Values {
    private Values() {}

    /** An event to send. A property that the type lacks is refused, since it is nearly always a slip of the pen. */
    static Map<String, @Nullable Object> event(EventType type, Map<?, ?> written) {
        List<String> names = type.properties().stream().map(Property::name).toList();
        for (Object name : written.keySet()) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(
                        type.name() + " has no property '" + name + "'. " + Yaml.suggest(String.valueOf(name), names));
            }
        }
        Map<String, @Nullable Object> event = new LinkedHashMap<>();
        type.properties()
                .forEach(property -> event.put(property.name(), typed(written.get(property.name()), property.type())));
        return event;
    }

    private static @Nullable Object typed(@Nullable Object value, Type type) {
        if (value instanceof Map<?, ?> members && type instanceof EventType nested) {
            return event(nested, members);
        }
        if (value instanceof List<?> items && type instanceof ArrayType array) {
            List<@Nullable Object> typedItems = new ArrayList<>();
            items.forEach(item -> typedItems.add(typed(item, array.element())));
            return typedItems;
        }
        // YAML has no dates or exact decimals, so those are written as text.
        boolean parsed = type == Scalar.LONG || type == Scalar.DECIMAL || type instanceof JavaType;
        return value instanceof String text && parsed ? Texts.parse(text, type, ReadOptions.forCommandLine()) : value;
    }

    static Map<String, @Nullable Object> plain(Row row) {
        return members(row.toMap(), 0);
    }

    /** Events and beans become maps, arrays lists, whole numbers longs, and dates and enums text. */
    static @Nullable Object plain(@Nullable Object value) {
        return plain(value, 0);
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof BigDecimal || value instanceof BigInteger) {
            return value;
        }
        if (value instanceof Double || value instanceof Float) {
            return ((Number) value).doubleValue();
        }
        if (value instanceof Number number) {
            return number.longValue();
        }
        if (depth > Limits.MAX_DEPTH) {
            throw new IllegalArgumentException("A value is nested more than " + Limits.MAX_DEPTH + " levels deep.");
        }
        return switch (value) {
            case Row row -> members(row.toMap(), depth);
            case Map<?, ?> map -> members(map, depth);
            case Collection<?> collection -> items(collection.toArray(), depth);
            case Object array when array.getClass().isArray() -> items(array, depth);
            default -> Beans.isBean(value) ? members(Beans.properties(value), depth) : CsvText.plain(value);
        };
    }

    private static Map<String, @Nullable Object> members(Map<?, ?> map, int depth) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        map.forEach((key, member) -> members.put(String.valueOf(key), plain(member, depth + 1)));
        return members;
    }

    private static List<@Nullable Object> items(Object array, int depth) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) {
            items.add(plain(Array.get(array, i), depth + 1));
        }
        return items;
    }
}
