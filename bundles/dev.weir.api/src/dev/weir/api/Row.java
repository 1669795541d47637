package dev.weir.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event or result. A row that is passed to a listener may be reused once the call returns: keep {@link #retain()}.
 *
 * <p>The primitive getters allocate nothing, convert between number types, and give zero for null. Look a column up
 * once, with {@link EventType#column}, where speed matters.
 */
public interface Row {
    EventType type();

    boolean isNull(int column);

    boolean getBoolean(int column);

    int getInt(int column);

    long getLong(int column);

    double getDouble(int column);

    @Nullable
    String getString(int column);

    /** The value, boxed. A nested event is a {@code Row}. */
    @Nullable
    Object get(int column);

    /** The very record, bean or map that this event was sent as, if any. */
    @Nullable
    Object source();

    /** A row with these values that never changes: this one, or a copy. */
    Row retain();

    /** The values in column order, with nested events as maps and arrays as lists. */
    Map<String, @Nullable Object> toMap();

    default @Nullable Object get(String property) {
        return get(type().column(property));
    }

    default boolean getBoolean(String property) {
        return getBoolean(type().column(property));
    }

    default int getInt(String property) {
        return getInt(type().column(property));
    }

    default long getLong(String property) {
        return getLong(type().column(property));
    }

    default double getDouble(String property) {
        return getDouble(type().column(property));
    }

    default @Nullable String getString(String property) {
        return getString(type().column(property));
    }
}
