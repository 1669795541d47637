package dev.weir.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row that is filled again for each event, by one thread. A column keeps its value until it is set or cleared.
 *
 * <p>A setter that matches the column's type allocates nothing. Any other converts as {@link #set} does.
 */
public interface RowWriter extends Row {
    /** Makes every column null. */
    void clear();

    void setNull(int column);

    void setBoolean(int column, boolean value);

    void setInt(int column, int value);

    void setLong(int column, long value);

    void setDouble(int column, double value);

    void setString(int column, @Nullable String value);

    /**
     * Sets a column from any value that fits: a number of another type, a map or object for a nested event, a list or
     * array for an array.
     *
     * @throws IllegalArgumentException naming the property, if the value does not fit
     */
    void set(int column, @Nullable Object value);

    /**
     * Replaces every column from a {@link Row}, a {@link Map}, or a record or bean, matching properties by name. A
     * property that the event lacks becomes null. The event becomes the row's {@link #source()}.
     *
     * @throws IllegalArgumentException naming the property, if a value does not fit
     */
    void fill(Object event);
}
