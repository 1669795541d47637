package dev.weir.adapters.live;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the columns of a record mean. */
final class Layout {
    private static final String USUAL_REMOVED = "removed";
    private static final long MAX_BYTES_A_CHAR = 3;
    private static final int MAX_NUMBER_BYTES = 9;

    private final EventType type;
    private final List<String> keyNames;
    private final int[] keyColumns;
    private final boolean[] isKey;
    private final Type[] types;
    private final int removedColumn;

    /** @throws IOException if the type lacks a key's property, or that of the {@code removed} setting */
    Layout(EventType type, List<String> keyNames, Settings settings) throws IOException {
        this.type = type;
        this.keyNames = keyNames;
        this.keyColumns = keyNames.stream().mapToInt(type::indexOf).toArray();
        this.isKey = new boolean[type.size()];
        this.types = type.properties().stream().map(Property::type).toArray(Type[]::new);
        for (int i = 0; i < keyColumns.length; i++) {
            if (keyColumns[i] < 0) {
                throw new IOException(
                        type.name() + " needs the key's property " + FormatException.quote(keyNames.get(i)));
            }
            isKey[keyColumns[i]] = true;
        }
        String removed = settings.has("removed") ? settings.text("removed") : USUAL_REMOVED;
        this.removedColumn = type.properties().indexOf(new Property(removed, Scalar.BOOLEAN));
        if (removedColumn < 0 && settings.has("removed") && !removed.isEmpty()) {
            throw new IOException("removed: " + type.name() + " has no boolean property '" + removed + "'.");
        }
    }

    EventType type() {
        return type;
    }

    List<String> keyNames() {
        return keyNames;
    }

    boolean isKey(int column) {
        return isKey[column];
    }

    /** The boolean column that marks a removal, or -1. */
    int removedColumn() {
        return removedColumn;
    }

    boolean isRemoval(Row event) {
        return removedColumn >= 0 && event.getBoolean(removedColumn);
    }

    /** Refuses a record that no subscriber could be sent. Only one with long texts or nested values is measured. */
    void checkSize(Row record) throws IOException {
        long most = 0;
        for (int column = 0; column < types.length; column++) {
            if (types[column] == Scalar.STRING) {
                most += Long.BYTES
                        + MAX_BYTES_A_CHAR
                                * Objects.toString(record.getString(column), "").length();
            } else {
                most += isNumeric(types[column]) ? MAX_NUMBER_BYTES : Limits.MAX_EVENT_SIZE;
            }
        }
        try {
            if (most >= Limits.MAX_EVENT_SIZE) {
                new BinaryEncoder(List.of(record.type())).encode(record, ByteBuffer.allocate(0));
            }
        } catch (FormatException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static boolean isNumeric(Type type) {
        return type instanceof Scalar scalar && (scalar.isWhole() || scalar.isFloating() || scalar == Scalar.BOOLEAN);
    }

    Object keyOf(Row record) {
        if (keyColumns.length == 1) {
            return Objects.requireNonNullElse(record.get(keyColumns[0]), List.of());
        }
        List<@Nullable Object> values = new ArrayList<>(keyColumns.length);
        for (int column : keyColumns) {
            values.add(record.get(column));
        }
        return values;
    }

    boolean isSame(Row one, Row other, int column) {
        if (one.isNull(column) || other.isNull(column)) {
            return one.isNull(column) && other.isNull(column);
        }
        Type of = types[column];
        if (of == Scalar.DOUBLE) {
            return Double.compare(one.getDouble(column), other.getDouble(column)) == 0;
        } else if (of == Scalar.LONG || of == Scalar.INT) {
            return one.getLong(column) == other.getLong(column);
        } else if (of instanceof Scalar && of != Scalar.OBJECT) {
            return Objects.equals(one.get(column), other.get(column));
        }
        return JsonText.of(one.get(column)).equals(JsonText.of(other.get(column)));
    }

    boolean isSame(Row one, Row other) {
        for (int column = 0; column < types.length; column++) {
            if (!isSame(one, other, column)) {
                return false;
            }
        }
        return true;
    }

    /** Copies the values that a row lacks from another. */
    void fillGaps(RowWriter row, Row from) {
        for (int column = 0; column < types.length; column++) {
            if (row.isNull(column) && !from.isNull(column)) {
                if (types[column] == Scalar.DOUBLE) {
                    row.setDouble(column, from.getDouble(column));
                } else if (types[column] == Scalar.LONG) {
                    row.setLong(column, from.getLong(column));
                } else {
                    row.set(column, from.get(column));
                }
            }
        }
    }
}
