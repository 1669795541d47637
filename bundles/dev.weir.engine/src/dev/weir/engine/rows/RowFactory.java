package dev.weir.engine.rows;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the rows of one event type, and fits outside values into them. Safe for any thread. */
public final class RowFactory {
    private final EventType type;
    private final RowFactories factories;
    private final Layout layout;
    private final BaseRow prototype;
    private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>(2);

    // Caches of the last answer. A race only repeats the work.
    private @Nullable ObjectReader lastReader;
    private @Nullable EventType lastAlike;

    private boolean supertype;

    RowFactory(EventType type, RowFactories factories) {
        this.type = type;
        this.factories = factories;
        this.layout = Layout.of(type);
        this.prototype = layout.prototype();
    }

    public EventType type() {
        return type;
    }

    public Layout layout() {
        return layout;
    }

    /** Notes, before any row is made, that other types inherit from this one. */
    public void markSupertype() {
        supertype = true;
    }

    boolean isSupertype() {
        return supertype;
    }

    /** A row to fill once. */
    public BaseRow newRow() {
        BaseRow row = prototype.blank();
        row.adopt(this);
        return row;
    }

    /** What a column shows where a table or subquery has no row: one whose columns are null and whose map is empty. */
    public BaseRow absentRow() {
        BaseRow row = newRow();
        row.source = BaseRow.ABSENT;
        return row;
    }

    /** A row to fill many times; {@link Row#retain} copies it. */
    public BaseRow newReusedRow() {
        BaseRow row = newRow();
        row.hash = 0;
        return row;
    }

    /** A new row with these values, each null or of exactly its column's class. */
    public BaseRow rowOf(@Nullable Object... values) {
        BaseRow row = newRow();
        for (int column = 0; column < values.length; column++) {
            row.setExact(column, values[column]);
        }
        return row;
    }

    /** A new row filled from a row, map, record or bean. */
    public BaseRow from(Object event) {
        BaseRow row = newRow();
        row.fill(event);
        if (supertype && event instanceof BaseRow other && !other.type().equals(type)) {
            row.standFor(other.original());
        }
        return row;
    }

    boolean holdsSameColumnsAs(RowFactory other) {
        if (other.type == type || other.type == lastAlike) {
            return true;
        }
        boolean alike = other.type.properties().equals(type.properties());
        if (alike) {
            lastAlike = other.type;
        }
        return alike;
    }

    void fillByName(BaseRow row, Object event) {
        ObjectReader reader = lastReader;
        if (reader != null && reader.reads(event)) {
            reader.read(event, row);
        } else if (event instanceof Row other) {
            for (int column = 0; column < type.size(); column++) {
                int from = other.type().indexOf(type.property(column).name());
                row.set(column, from < 0 ? null : other.get(from));
            }
            row.source = other.source();
            return;
        } else if (event instanceof Map<?, ?> map) {
            for (int column = 0; column < type.size(); column++) {
                row.set(column, map.get(type.property(column).name()));
            }
        } else {
            reader = readers.computeIfAbsent(
                    event.getClass(), key -> new ObjectReader(type, key, factories.gettersOf(key)));
            lastReader = reader;
            reader.read(event, row);
        }
        row.source = event;
    }

    @Nullable
    Object fit(int column, @Nullable Object value) {
        Property property = type.property(column);
        if (value == null) {
            return null;
        }
        Object fitted = Fitting.fit(value, property.type(), factories);
        if (fitted == null) {
            throw new IllegalArgumentException(type + "." + property.name() + " is of type " + property.type()
                    + ", which " + (value instanceof String ? "the text '" + value + "'" : value) + " does not fit.");
        }
        return fitted;
    }
}
