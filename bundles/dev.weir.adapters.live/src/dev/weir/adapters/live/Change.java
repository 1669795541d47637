package dev.weir.adapters.live;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A view of a record in which only its key and the fields that have changed are there. It is reused. */
final class Change implements Row {
    private final Layout layout;
    private final boolean[] present;
    private Row record;
    private boolean empty;
    private boolean clears;

    Change(Layout layout) {
        this.layout = layout;
        this.present = new boolean[layout.type().size()];
        this.record = new BoxedRow(layout.type());
    }

    Change between(Row before, Row after) {
        record = after;
        empty = true;
        clears = false;
        for (int column = 0; column < present.length; column++) {
            boolean changed = !layout.isSame(before, after, column);
            present[column] = changed || layout.isKey(column);
            empty &= !changed;
            clears |= changed && after.isNull(column);
        }
        return this;
    }

    /** The whole record, as it is after the change. */
    Row record() {
        return record;
    }

    boolean isEmpty() {
        return empty;
    }

    /** Whether a field has become null, which this view cannot tell from one that has stayed as it was. */
    boolean clears() {
        return clears;
    }

    @Override
    public EventType type() {
        return layout.type();
    }

    @Override
    public boolean isNull(int column) {
        return !present[column] || record.isNull(column);
    }

    @Override
    public boolean getBoolean(int column) {
        return present[column] && record.getBoolean(column);
    }

    @Override
    public int getInt(int column) {
        return present[column] ? record.getInt(column) : 0;
    }

    @Override
    public long getLong(int column) {
        return present[column] ? record.getLong(column) : 0;
    }

    @Override
    public double getDouble(int column) {
        return present[column] ? record.getDouble(column) : 0;
    }

    @Override
    public @Nullable String getString(int column) {
        return present[column] ? record.getString(column) : null;
    }

    @Override
    public @Nullable Object get(int column) {
        return present[column] ? record.get(column) : null;
    }

    @Override
    public @Nullable Object source() {
        return null;
    }

    @Override
    public Row retain() {
        BoxedRow copy = new BoxedRow(type());
        copy.fill(this);
        return copy;
    }

    /** Only what is there, including the fields that have become null. */
    @Override
    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int column = 0; column < present.length; column++) {
            if (present[column]) {
                values.put(type().property(column).name(), record.get(column));
            }
        }
        return values;
    }
}
