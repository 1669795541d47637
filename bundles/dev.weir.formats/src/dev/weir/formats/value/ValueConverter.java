package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.FormatException;
import dev.weir.formats.json.JsonTree;
import dev.weir.formats.write.JsonText;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a value as it is written into a value of a property's type. Nested events become maps, and arrays lists. */
public final class ValueConverter {
    private final NumberConverter numbers;
    private final JavaValues javaValues;
    private final Map<EventType, ColumnMatcher> matchers = new IdentityHashMap<>();

    public ValueConverter(Spellings spellings) {
        this.numbers = new NumberConverter(spellings);
        this.javaValues = new JavaValues(spellings, numbers);
    }

    /** @param column the property's name, under which its spellings are remembered */
    public @Nullable Object convert(String column, @Nullable Object raw, Type type) {
        if (raw == null) {
            return null;
        }
        if (type == Scalar.STRING) {
            return raw instanceof String text ? Cells.composed(text) : JsonText.of(raw);
        }
        if (type == Scalar.OBJECT) {
            return JsonTree.plain(raw);
        }
        Object value = raw instanceof String text && type != Scalar.CHAR ? text.strip() : raw;
        if (value instanceof String text && (type == Scalar.CHAR ? text.isEmpty() : Cells.isNoValue(text))) {
            return null;
        }
        return switch (type) {
            case Scalar scalar -> scalar(column, value, scalar);
            case ArrayType array -> array(column, unwrapped(value), array);
            case EventType nested -> event(unwrapped(value), nested);
            case JavaType java -> javaValues.convert(column, unwrapped(value), java);
        };
    }

    /** A CSV cell holds a list or a nested event as JSON. */
    private static Object unwrapped(Object value) {
        if (value instanceof String text && (text.startsWith("[") || text.startsWith("{"))) {
            return JsonTree.parse(text) instanceof Object parsed ? parsed : value;
        }
        return value;
    }

    private @Nullable Object scalar(String column, Object value, Scalar type) {
        if (type.isNumber()) {
            if (value instanceof JsonNumber number) {
                return numbers.fromNumber(column, number.text(), type);
            }
            if (!(value instanceof String text)) {
                throw numbers.notANumber(JsonText.of(value), type);
            }
            return !type.isFloating() && "nan".equalsIgnoreCase(text) ? null : numbers.fromText(column, text, type);
        }
        String text = value.toString();
        if (type == Scalar.CHAR && text.length() == 1) {
            return text.charAt(0);
        }
        if (type == Scalar.BOOLEAN && Cells.toBoolean(text) instanceof Boolean truth) {
            return truth;
        }
        throw isNot(value, type == Scalar.BOOLEAN ? "true or false" : "a " + type);
    }

    private List<@Nullable Object> array(String column, Object value, ArrayType type) {
        if (!(value instanceof List<?> items)) {
            throw isNot(value, "a list such as [1, 2]");
        }
        List<@Nullable Object> converted = new ArrayList<>(items.size());
        for (Object item : items) {
            converted.add(convert(column, item, type.element()));
        }
        return converted;
    }

    private Map<String, @Nullable Object> event(Object value, EventType type) {
        if (!(value instanceof Map<?, ?> members)) {
            throw isNot(value, "an object with the properties of " + type.name());
        }
        List<String> names = members.keySet().stream().map(String::valueOf).toList();
        int[] sources = matchers.computeIfAbsent(type, ColumnMatcher::new).sources(names);
        Map<String, @Nullable Object> event = new LinkedHashMap<>();
        for (int column = 0; column < sources.length; column++) {
            String name = sources[column] < 0 ? null : names.get(sources[column]);
            try {
                event.put(
                        type.property(column).name(),
                        name == null
                                ? null
                                : convert(
                                        type.property(column).name(),
                                        members.get(name),
                                        type.property(column).type()));
            } catch (FormatException e) {
                throw e.at("key " + quote(name));
            }
        }
        return event;
    }

    static FormatException isNot(Object value, String expected) {
        return FormatException.badRecord(
                quote(value instanceof String ? value : JsonText.of(value)) + " is not " + expected + ".");
    }
}
