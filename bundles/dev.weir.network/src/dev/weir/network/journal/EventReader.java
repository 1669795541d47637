package dev.weir.network.journal;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.engine.Values;
import dev.weir.formats.binary.StringPool;
import dev.weir.formats.binary.Wire;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Reads what an {@link EventBatch} wrote. A packed event of a known type and known text allocates nothing. One thread. */
public final class EventReader {
    private record Unpacking(ByteBuffer description, Column[] columns, RowWriter row) {}

    private final ClassLoader classes;
    private final Values values;
    private final StringPool strings = new StringPool();
    private final List<Unpacking> known = new ArrayList<>();
    private final List<Unpacking> byTag = new ArrayList<>();

    /** @param classes finds the Java classes that the events name */
    public EventReader(ClassLoader classes) {
        this.classes = classes;
        values = new Values(classes);
    }

    /** Hands over each event, in a row that is valid during the call. */
    public void read(Entry.Events events, Consumer<Row> receiver) {
        ByteBuffer in = events.rows().duplicate();
        byte[] saved = new byte[in.getInt()];
        in.get(saved);
        Iterator<Object> whole = saved.length == 0
                ? Collections.emptyIterator()
                : values.load(saved).iterator();
        byTag.clear();
        while (in.hasRemaining()) {
            int tag = Wire.getCount(in);
            if (tag > byTag.size()) {
                byTag.add(readType(in));
            }
            if (tag != EventBatch.WHOLE) {
                receiver.accept(unpack(byTag.get(tag - 1), in));
            } else if (whole.next() instanceof Row event) {
                receiver.accept(event);
            }
        }
    }

    private Unpacking readType(ByteBuffer in) {
        int length = in.getInt();
        ByteBuffer description = in.slice(in.position(), length);
        in.position(in.position() + length);
        for (Unpacking unpacking : known) {
            if (unpacking.description().equals(description)) {
                return unpacking;
            }
        }
        byte[] bytes = new byte[length];
        description.get(bytes);
        EventType type = values.typeOf(bytes);
        known.add(new Unpacking(ByteBuffer.wrap(bytes), Column.of(type), Rows.writer(type, classes)));
        return known.getLast();
    }

    private Row unpack(Unpacking unpacking, ByteBuffer in) {
        RowWriter row = unpacking.row();
        Column[] columns = unpacking.columns();
        int nulls = 0;
        for (int column = 0; column < columns.length; column++, nulls >>= 1) {
            if (column % Byte.SIZE == 0) {
                nulls = in.get();
            }
            if ((nulls & 1) != 0) {
                row.setNull(column);
                continue;
            }
            switch (columns[column]) {
                case BOOLEAN -> row.setBoolean(column, in.get() != 0);
                case INT -> row.setInt(column, in.getInt());
                case LONG -> row.setLong(column, in.getLong());
                case DOUBLE -> row.setDouble(column, in.getDouble());
                case STRING -> row.setString(column, strings.read(in));
                case OTHER -> throw new IllegalArgumentException("A packed event has a value that cannot be packed.");
            }
        }
        return row;
    }
}
