package dev.weir.engine.rows;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * What all generated rows share. A subclass overrides each accessor for the columns that it can serve directly; the
 * rest arrive here and go by way of a boxed value.
 *
 * <p>Rows are equal only to themselves, since a window removes the very event that it took in. Inside the engine a row
 * never changes once it is filled, unless it is {@link RowFactory#newReusedRow reused}.
 */
public abstract class BaseRow implements RowWriter {
    /** The source of an {@link RowFactory#absentRow absent row}. */
    public static final Map<String, Object> ABSENT = Collections.unmodifiableMap(new HashMap<>());

    @SuppressWarnings("NullAway.Init") // The factory sets it; a constructor argument would have to be generated.
    RowFactory factory;

    @Nullable
    Object source;

    /** Zero for a reused row. The JVM takes as long to make an identity hash as the engine does to process an event. */
    int hash;

    protected BaseRow() {}

    /** A new row of the same class, all null and with no factory yet. */
    public abstract BaseRow blank();

    public abstract void clearValues();

    /** Copies every column from a row of the same class. */
    public abstract void copyValuesFrom(BaseRow other);

    public abstract boolean hasAllPrimitives();

    // A row's values in the arrays of RowCells, from the given index on.

    public abstract void storeWords(long[] words, int start);

    public abstract void storeReferences(@Nullable Object[] references, int start);

    public abstract void storeNulls(int[] nulls, int start);

    /** Leaves no primitive null. */
    public abstract void loadWords(long[] words, int start);

    public abstract void loadNulls(int[] nulls, int start);

    public abstract void loadReferences(@Nullable Object[] references, int start);

    /** Stores a value that has exactly the column's class. */
    public void put(int column, Object value) {
        throw noSuchColumn(column);
    }

    @Override
    public @Nullable Object get(int column) {
        throw noSuchColumn(column);
    }

    @Override
    public void setNull(int column) {
        throw noSuchColumn(column);
    }

    @Override
    public final EventType type() {
        return factory.type();
    }

    @Override
    public final @Nullable Object source() {
        return source;
    }

    public final void setSource(@Nullable Object newSource) {
        source = newSource;
    }

    /** Makes this row a view of an event of another type, which {@code typeof} and dynamic properties then see. */
    public final void standFor(@Nullable Object original) {
        source = original instanceof BaseRow row ? row.retain() : null;
    }

    /** The subtype's event that this row is a view of; otherwise this row. */
    public final BaseRow original() {
        return factory.isSupertype() && source instanceof BaseRow row ? row : this;
    }

    /** For a copy in another stream. It has that stream's type, but dynamic properties still find all that a view stood for. */
    public final void takeSourceOf(@Nullable Object origin) {
        source = origin instanceof BaseRow row ? row.source : null;
        if (source instanceof BaseRow viewed) {
            source = viewed.source == null ? viewed.toMap() : viewed.source;
        }
    }

    @Override
    public final BaseRow retain() {
        return hash == 0 ? copy() : this;
    }

    final void adopt(RowFactory maker) {
        factory = maker;
        hash = ThreadLocalRandom.current().nextInt() | Integer.MIN_VALUE;
    }

    @Override
    public final int hashCode() {
        return hash != 0 ? hash : System.identityHashCode(this);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** A new row with the same values and source. */
    public final BaseRow copy() {
        BaseRow copy = blank();
        copy.adopt(factory);
        copy.copyValuesFrom(this);
        copy.source = source;
        return copy;
    }

    @Override
    public final void clear() {
        clearValues();
        source = null;
    }

    @Override
    public final void fill(Object event) {
        if (event instanceof BaseRow row && factory.holdsSameColumnsAs(row.factory)) {
            copyValuesFrom(row);
            source = row.source;
        } else {
            factory.fillByName(this, event);
        }
    }

    @Override
    public final void set(int column, @Nullable Object value) {
        setExact(column, factory.fit(column, value));
    }

    /** Stores null or a value that has exactly the column's class. */
    public final void setExact(int column, @Nullable Object value) {
        if (value == null) {
            setNull(column);
        } else {
            put(column, value);
        }
    }

    @Override
    public boolean isNull(int column) {
        return get(column) == null;
    }

    @Override
    public boolean getBoolean(int column) {
        Boolean value = valueAs(column, Boolean.class);
        return value != null && value;
    }

    @Override
    public int getInt(int column) {
        return number(column).intValue();
    }

    @Override
    public long getLong(int column) {
        return number(column).longValue();
    }

    @Override
    public double getDouble(int column) {
        return number(column).doubleValue();
    }

    @Override
    public @Nullable String getString(int column) {
        return Objects.toString(get(column), null);
    }

    @Override
    public void setBoolean(int column, boolean value) {
        set(column, value);
    }

    @Override
    public void setInt(int column, int value) {
        set(column, value);
    }

    @Override
    public void setLong(int column, long value) {
        set(column, value);
    }

    @Override
    public void setDouble(int column, double value) {
        set(column, value);
    }

    @Override
    public void setString(int column, @Nullable String value) {
        set(column, value);
    }

    @Override
    public final Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> map =
                original() == this ? new LinkedHashMap<>() : original().toMap();
        for (int column = 0; column < type().size() && source != ABSENT; column++) {
            map.put(type().property(column).name(), plain(get(column)));
        }
        return map;
    }

    @Override
    public final String toString() {
        return type().name() + toMap();
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Row row) {
            return (row.source() instanceof Row viewed ? viewed : row).toMap();
        }
        if (value == null || !Sequences.isSequence(value)) {
            return value;
        }
        List<@Nullable Object> items = new ArrayList<>();
        Sequences.view(value).forEach(item -> items.add(plain(item)));
        return items;
    }

    private Number number(int column) {
        return Objects.requireNonNullElse(valueAs(column, Number.class), 0);
    }

    private <T> @Nullable T valueAs(int column, Class<T> wanted) {
        Object value = get(column);
        if (value != null && !wanted.isInstance(value)) {
            throw new IllegalArgumentException(
                    type() + "." + type().property(column).name() + " holds '" + value + "', which is not a "
                            + wanted.getSimpleName().toLowerCase(Locale.ROOT) + ".");
        }
        return wanted.cast(value);
    }

    private IndexOutOfBoundsException noSuchColumn(int column) {
        return new IndexOutOfBoundsException(
                type() + " has " + type().size() + " columns; there is no column " + column + ".");
    }
}
