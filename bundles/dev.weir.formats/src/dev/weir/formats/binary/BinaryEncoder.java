package dev.weir.formats.binary;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.write.JsonText;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/**
 * Writes rows in the binary format: {@link #header()} once for each connection, then a frame for each row. For one
 * thread. Numbers and ASCII strings allocate nothing.
 */
public final class BinaryEncoder {
    private final List<EventType> types;
    private final byte[][] codes;
    private ByteBuffer body = ByteBuffer.allocate(256);

    public BinaryEncoder(List<EventType> types) {
        this.types = List.copyOf(types);
        this.codes = new byte[types.size()][];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = new byte[types.get(i).size()];
            for (int column = 0; column < codes[i].length; column++) {
                codes[i][column] = Wire.codeOf(types.get(i).property(column).type());
            }
        }
    }

    /** What a stream starts with: the format's version, and the names and types of the properties. */
    public byte[] header() {
        while (!tryHeader()) {
            grow();
        }
        ByteBuffer header = ByteBuffer.allocate(Integer.BYTES + 1 + frameSize());
        Wire.putCount(header.putInt(Wire.MAGIC).put(Wire.VERSION), body.position());
        return header.put(body.array(), 0, body.position()).array();
    }

    private boolean tryHeader() {
        try {
            Wire.putCount(body.clear(), types.size());
            for (EventType type : types) {
                Wire.putString(body, type.name());
                Wire.putCount(body, type.size());
                for (Property property : type.properties()) {
                    Wire.putString(body, property.name());
                    body.put(Wire.codeOf(property.type()));
                }
            }
            return true;
        } catch (BufferOverflowException e) {
            return false;
        }
    }

    /**
     * Appends a row of one of the encoder's types.
     *
     * @return false, with nothing written, if the buffer has less room than {@link #frameSize()}
     * @throws FormatException if the row is over the size limit
     */
    public boolean encode(Row row, ByteBuffer out) {
        int type = indexOf(row.type());
        while (!tryRow(type, row)) {
            grow();
        }
        if (out.remaining() < frameSize()) {
            return false;
        }
        Wire.putCount(out, body.position());
        out.put(body.array(), 0, body.position());
        return true;
    }

    /** The bytes that the row last given to {@link #encode} takes. */
    public int frameSize() {
        return Wire.sizeOfCount(body.position()) + body.position();
    }

    private int indexOf(EventType type) {
        for (int i = 0; i < codes.length; i++) {
            if (types.get(i).equals(type)) {
                return i;
            }
        }
        throw new IllegalArgumentException(type.name() + " is not among this stream's types " + types);
    }

    private boolean tryRow(int type, Row row) {
        byte[] columns = codes[type];
        try {
            body.clear();
            if (codes.length > 1) {
                Wire.putCount(body, type);
            }
            for (int first = 0; first < columns.length; first += Byte.SIZE) {
                int nulls = 0;
                for (int column = first; column < Math.min(first + Byte.SIZE, columns.length); column++) {
                    nulls |= row.isNull(column) ? 1 << (column - first) : 0;
                }
                body.put((byte) nulls);
            }
            for (int column = 0; column < columns.length; column++) {
                if (!row.isNull(column)) {
                    putValue(columns[column], row, column);
                }
            }
            return true;
        } catch (BufferOverflowException e) {
            return false;
        }
    }

    private void putValue(byte code, Row row, int column) {
        switch (code) {
            case Wire.BOOLEAN -> body.put((byte) (row.getBoolean(column) ? 1 : 0));
            case Wire.INT -> body.putInt(row.getInt(column));
            case Wire.LONG -> body.putLong(row.getLong(column));
            case Wire.FLOAT -> body.putFloat((float) row.getDouble(column));
            case Wire.DOUBLE -> body.putDouble(row.getDouble(column));
            case Wire.STRING -> Wire.putString(body, Objects.requireNonNull(row.getString(column)));
            default -> Wire.putString(body, JsonText.of(row.get(column)));
        }
    }

    private void grow() {
        if (body.capacity() >= Limits.MAX_EVENT_SIZE) {
            throw FormatException.badRecord(Limits.tooLarge());
        }
        body = ByteBuffer.allocate(body.capacity() * 2);
    }
}
