package dev.weir.formats.binary;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.json.JsonTree;
import dev.weir.formats.value.ColumnMatcher;
import dev.weir.formats.value.JsonNumber;
import dev.weir.formats.value.Names;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.value.Survey;
import dev.weir.formats.value.ValueConverter;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads the frames of one of a sender's types into rows of the receiver's. */
final class FrameReader {
    private final int typeIndex;
    private final EventType type;
    private final byte[] codes;

    /** For each value sent, the receiver's column, or -1 if it has none. */
    private final int[] columns;

    /** For each value sent, whether it has its column's type and needs no conversion. */
    private final boolean[] direct;

    private final ValueConverter converter =
            new ValueConverter(new Spellings(ReadOptions.forAdapter(), Survey.NONE, Optional.empty()));

    private FrameReader(int typeIndex, EventType type, List<String> names, byte[] codes) {
        this.typeIndex = typeIndex;
        this.type = type;
        this.codes = codes;
        this.columns = new int[codes.length];
        this.direct = new boolean[codes.length];
        Arrays.fill(columns, -1);
        int[] sources = new ColumnMatcher(type).sources(names);
        for (int column = 0; column < sources.length; column++) {
            int sent = sources[column];
            if (sent >= 0) {
                columns[sent] = column;
                direct[sent] = codes[sent] != Wire.JSON
                        && codes[sent] == Wire.codeOf(type.property(column).type());
            }
        }
    }

    /** Reads one type from a stream's header. Where each side has only one, their names need not agree. */
    static FrameReader of(ByteBuffer header, List<EventType> types, boolean onlyTypeSent) {
        String name = Wire.getString(header);
        byte[] codes = new byte[Wire.getLength(header)];
        List<String> names = new ArrayList<>();
        for (int i = 0; i < codes.length; i++) {
            names.add(Wire.getString(header));
            codes[i] = header.get();
            if (Wire.CODES.indexOf(codes[i]) < 0) {
                throw new BufferUnderflowException();
            }
        }
        int index = onlyTypeSent && types.size() == 1
                ? 0
                : types.stream().map(EventType::name).toList().indexOf(name);
        if (index < 0) {
            throw FormatException.badInput("the stream has events of type " + quote(name) + ", not of " + types + ".");
        }
        EventType type = types.get(index);
        if (type.size() > 0 && Names.matches(type, names) == 0) {
            throw FormatException.badInput("the stream's " + quote(name) + " has none of the properties of "
                    + type.name() + ": " + Names.of(type) + ".");
        }
        try {
            return new FrameReader(index, type, names, codes);
        } catch (FormatException e) {
            throw FormatException.badInput(String.valueOf(e.getMessage()));
        }
    }

    /** Reads from the buffer's position to its limit. */
    void read(ByteBuffer frame, IntFunction<RowWriter> rows, StringPool strings) {
        int nulls = frame.position();
        int nullBytes = (codes.length + Byte.SIZE - 1) / Byte.SIZE;
        if (nullBytes > frame.remaining()) {
            throw new BufferUnderflowException();
        }
        frame.position(nulls + nullBytes);
        RowWriter row = rows.apply(typeIndex);
        for (int i = 0; i < codes.length; i++) {
            if ((frame.get(nulls + (i >>> 3)) & (1 << (i & 7))) != 0) {
                continue;
            }
            if (direct[i]) {
                copy(codes[i], frame, row, columns[i], strings);
            } else {
                convert(codes[i], frame, row, columns[i]);
            }
        }
        if (frame.hasRemaining()) {
            throw FormatException.badRecord("a frame goes on after its last value.");
        }
    }

    private static void copy(byte code, ByteBuffer frame, RowWriter row, int column, StringPool strings) {
        switch (code) {
            case Wire.BOOLEAN -> row.setBoolean(column, frame.get() != 0);
            case Wire.INT -> row.setInt(column, frame.getInt());
            case Wire.LONG -> row.setLong(column, frame.getLong());
            case Wire.FLOAT -> row.setDouble(column, frame.getFloat());
            case Wire.DOUBLE -> row.setDouble(column, frame.getDouble());
            default -> row.setString(column, strings.read(frame));
        }
    }

    private void convert(byte code, ByteBuffer frame, RowWriter row, int column) {
        if (column < 0) {
            skip(code, frame);
            return;
        }
        String name = type.property(column).name();
        try {
            row.set(
                    column,
                    converter.convert(
                            name, asWritten(code, frame), type.property(column).type()));
        } catch (FormatException | IllegalArgumentException e) {
            throw FormatException.badRecord(String.valueOf(e.getMessage())).at("property " + quote(name));
        }
    }

    private static void skip(byte code, ByteBuffer frame) {
        switch (code) {
            case Wire.BOOLEAN -> frame.get();
            case Wire.INT, Wire.FLOAT -> frame.getInt();
            case Wire.LONG, Wire.DOUBLE -> frame.getLong();
            default -> {
                int length = Wire.getLength(frame);
                frame.position(frame.position() + length);
            }
        }
    }

    private static @Nullable Object asWritten(byte code, ByteBuffer frame) {
        return switch (code) {
            case Wire.BOOLEAN -> frame.get() != 0;
            case Wire.INT -> new JsonNumber(String.valueOf(frame.getInt()), true);
            case Wire.LONG -> new JsonNumber(String.valueOf(frame.getLong()), true);
            case Wire.FLOAT -> new JsonNumber(String.valueOf(frame.getFloat()), false);
            case Wire.DOUBLE -> new JsonNumber(String.valueOf(frame.getDouble()), false);
            case Wire.STRING -> Wire.getString(frame);
            default -> JsonTree.parse(Wire.getString(frame));
        };
    }
}
