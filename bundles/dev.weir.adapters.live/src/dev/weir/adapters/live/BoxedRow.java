package dev.weir.adapters.live;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of whatever values it is given, for records that are read from disk and never enter the network. */
final class BoxedRow implements RowWriter {
    private final EventType type;
    private final @Nullable Object[] values;

    BoxedRow(EventType type) {
        this.type = type;
        this.values = new Object[type.size()];
    }

    @Override
    public EventType type() {
        return type;
    }

    @Override
    public boolean isNull(int column) {
        return values[column] == null;
    }

    @Override
    public boolean getBoolean(int column) {
        return Boolean.TRUE.equals(values[column]);
    }

    @Override
    public int getInt(int column) {
        return (int) getLong(column);
    }

    @Override
    public long getLong(int column) {
        return values[column] instanceof Number number ? number.longValue() : 0;
    }

    @Override
    public double getDouble(int column) {
        return values[column] instanceof Number number ? number.doubleValue() : 0;
    }

    @Override
    public @Nullable String getString(int column) {
        return Objects.toString(values[column], null);
    }

    @Override
    public @Nullable Object get(int column) {
        return values[column];
    }

    @Override
    public @Nullable Object source() {
        return null;
    }

    @Override
    public Row retain() {
        BoxedRow copy = new BoxedRow(type);
        copy.fill(this);
        return copy;
    }

    @Override
    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int column = 0; column < values.length; column++) {
            map.put(type.property(column).name(), values[column]);
        }
        return map;
    }

    @Override
    public void clear() {
        Arrays.fill(values, null);
    }

    @Override
    public void setNull(int column) {
        values[column] = null;
    }

    @Override
    public void setBoolean(int column, boolean value) {
        values[column] = value;
    }

    @Override
    public void setInt(int column, int value) {
        values[column] = value;
    }

    @Override
    public void setLong(int column, long value) {
        values[column] = value;
    }

    @Override
    public void setDouble(int column, double value) {
        values[column] = type.property(column).type() == Scalar.FLOAT ? (Object) (float) value : (Object) value;
    }

    @Override
    public void setString(int column, @Nullable String value) {
        values[column] = value;
    }

    @Override
    public void set(int column, @Nullable Object value) {
        values[column] = value;
    }

    /** Takes only a row of its own type. */
    @Override
    public void fill(Object event) {
        Arrays.setAll(values, ((Row) event)::get);
    }
}
