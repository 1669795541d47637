package dev.weir.engine.rows;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several values as one hash key. Rows and arrays among them compare by what they hold. */
public final class Key {
    /** Stands for null, and for the one group of a statement with no keys. */
    public static final Key NONE = new Key(new Object[0]);

    private final @Nullable Object[] parts;
    private final int hash;

    private Key(@Nullable Object[] parts) {
        this.parts = parts;
        this.hash = Arrays.hashCode(parts);
    }

    /** An object that equals the key of every equal value. A scalar is its own key. */
    public static Object of(@Nullable Object value) {
        if (value instanceof String || value instanceof Number) {
            return value;
        }
        if (value == null) {
            return NONE;
        }
        if (value instanceof BaseRow row) {
            @Nullable Object[] columns = new Object[row.type().size()];
            Arrays.setAll(columns, row::get);
            return ofAll(columns);
        }
        if (!value.getClass().isArray()) {
            return value;
        }
        return Array.getLength(value) == 0
                ? List.of()
                : ofAll(Sequences.view(value).toArray(new Object[0]));
    }

    /** Takes over the array. */
    public static Key ofAll(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                values[i] = of(values[i]);
            }
        }
        return values.length == 0 ? NONE : new Key(values);
    }

    /** The value that {@link #of} made this key from, with a list in place of an array. */
    public static @Nullable Object valueOf(@Nullable Object key) {
        return key == NONE ? null : key instanceof Key composite ? composite.parts() : key;
    }

    public boolean hasText(int part, String text) {
        return text.equals(parts[part]);
    }

    public boolean hasWhole(int part, long number) {
        return parts[part] instanceof Long whole
                ? whole == number
                : parts[part] instanceof Number narrower && narrower.intValue() == number;
    }

    public List<@Nullable Object> parts() {
        return Arrays.asList(parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && hash == key.hash && Arrays.equals(parts, key.parts);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(parts);
    }
}
