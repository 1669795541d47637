package dev.weir.api;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A kind of event. Its values are {@link Row}s, whose columns are numbered in the order of the properties.
 *
 * @param javaClass the binary name of the record or bean that such events are sent as; null for a schema. Each
 *     property is read from the record component, getter or public field of its name
 */
public record EventType(
        String name, List<Property> properties, @Nullable String javaClass) implements Type {
    public EventType {
        properties = List.copyOf(properties);
    }

    public EventType(String name, List<Property> properties) {
        this(name, properties, null);
    }

    public static EventType of(String name, Property... properties) {
        return new EventType(name, List.of(properties));
    }

    public int size() {
        return properties.size();
    }

    public Property property(int column) {
        return properties.get(column);
    }

    /** The column with exactly this name, or -1. */
    public int indexOf(String property) {
        for (int column = 0; column < properties.size(); column++) {
            if (properties.get(column).name().equals(property)) {
                return column;
            }
        }
        return -1;
    }

    /**
     * The column with exactly this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int column(String property) {
        int column = indexOf(property);
        if (column < 0) {
            throw new IllegalArgumentException(name + " has no property '" + property + "'. It has "
                    + properties.stream().map(Property::name).collect(Collectors.joining(", ")) + ".");
        }
        return column;
    }

    @Override
    public String toString() {
        return name;
    }
}
