package dev.weir.cluster;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.engine.RuleException;
import dev.weir.engine.Values;
import dev.weir.formats.binary.StringPool;
import dev.weir.formats.binary.Wire;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows of one type into bytes and back, losing nothing that a snapshot would keep. Columns of the commonest types
 * allocate nothing. Savepoints hold these bytes. For one thread.
 */
public final class RowCodec {
    private static final List<Scalar> PLAIN =
            List.of(Scalar.BOOLEAN, Scalar.INT, Scalar.LONG, Scalar.DOUBLE, Scalar.STRING);
    private static final byte BY_COLUMN = 0;
    private static final byte AS_A_WHOLE = 1;
    private static final int MOST_BYTES_A_CHAR = 3;

    private final EventType type;
    private final int[] plain;
    private final Scalar[] scalars;
    private final int[] others;
    private final RowWriter row;
    private final Values values;
    private final StringPool strings = new StringPool();

    public RowCodec(EventType type, ClassLoader classes) {
        this.type = type;
        plain = IntStream.range(0, type.size()).filter(this::isPlain).toArray();
        others = IntStream.range(0, type.size())
                .filter(column -> !isPlain(column))
                .toArray();
        scalars = Arrays.stream(plain)
                .mapToObj(column -> (Scalar) type.property(column).type())
                .toArray(Scalar[]::new);
        row = Rows.writer(type, classes);
        values = new Values(classes);
    }

    private boolean isPlain(int column) {
        return PLAIN.contains(type.property(column).type());
    }

    /** @throws JobException if the row holds a value that a snapshot cannot */
    public void write(Row event, Bytes out) {
        if (isMoreThanItsColumns(event.source())) {
            out.room(1).put(AS_A_WHOLE);
            writeValues(List.of(event), out);
            return;
        }
        out.room(1).put(BY_COLUMN);
        for (int i = 0; i < plain.length; i++) {
            writeColumn(event, plain[i], scalars[i], out);
        }
        if (others.length > 0) {
            List<@Nullable Object> rest = new ArrayList<>(others.length);
            for (int column : others) {
                rest.add(event.get(column));
            }
            writeValues(rest, out);
        }
    }

    /** A map may have undeclared entries, and a row or object may be of a subtype. */
    private boolean isMoreThanItsColumns(@Nullable Object source) {
        return source != null
                && (source instanceof Map
                        || source instanceof Row
                        || type.javaClass() != null
                                && !source.getClass().getName().equals(type.javaClass()));
    }

    private static void writeColumn(Row event, int column, Scalar scalar, Bytes out) {
        boolean present = !event.isNull(column);
        ByteBuffer buffer = out.room(1 + Long.BYTES).put((byte) (present ? 1 : 0));
        if (present) {
            switch (scalar) {
                case BOOLEAN -> buffer.put((byte) (event.getBoolean(column) ? 1 : 0));
                case INT -> buffer.putInt(event.getInt(column));
                case LONG -> buffer.putLong(event.getLong(column));
                case DOUBLE -> buffer.putDouble(event.getDouble(column));
                default -> {
                    String text = Objects.requireNonNull(event.getString(column));
                    Wire.putString(out.room(Long.BYTES + MOST_BYTES_A_CHAR * text.length()), text);
                }
            }
        }
    }

    private void writeValues(List<? extends @Nullable Object> all, Bytes out) {
        try {
            byte[] saved = Values.saveWithViews(all);
            out.room(Integer.BYTES + saved.length).putInt(saved.length).put(saved);
        } catch (RuleException e) {
            throw new JobException("An event of " + type + " cannot go to another task: " + e.getMessage(), e);
        }
    }

    /** Returns a row that the next call fills again. */
    public Row read(ByteBuffer in) {
        if (in.get() == AS_A_WHOLE) {
            Row whole = (Row) readValues(in).getFirst();
            if (whole.source() instanceof Row) {
                // It may be a view of a subtype's event, which a copy would not be.
                return whole;
            }
            row.fill(whole);
            return row;
        }
        row.clear();
        for (int i = 0; i < plain.length; i++) {
            if (in.get() != 0) {
                readColumn(plain[i], scalars[i], in);
            }
        }
        if (others.length > 0) {
            List<Object> rest = readValues(in);
            for (int i = 0; i < others.length; i++) {
                row.set(others[i], rest.get(i));
            }
        }
        return row;
    }

    private void readColumn(int column, Scalar scalar, ByteBuffer in) {
        switch (scalar) {
            case BOOLEAN -> row.setBoolean(column, in.get() != 0);
            case INT -> row.setInt(column, in.getInt());
            case LONG -> row.setLong(column, in.getLong());
            case DOUBLE -> row.setDouble(column, in.getDouble());
            default -> row.setString(column, strings.read(in));
        }
    }

    private List<Object> readValues(ByteBuffer in) {
        byte[] saved = new byte[in.getInt()];
        in.get(saved);
        return values.loadWithViews(saved);
    }
}
