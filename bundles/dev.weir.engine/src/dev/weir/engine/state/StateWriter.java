package dev.weir.engine.state;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.RuleException;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.rows.Tuple;
import dev.weir.plan.Nodes;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot: a table of event types, a table of rows, and the operators' state, which refers to rows by number.
 * A row that several operators hold is thus one row again after a restore, and any section can be skipped.
 */
public final class StateWriter {
    static final int MAGIC = 0x57454952;
    static final int VERSION = 1;

    private static final int ROW_HEADER_BYTES = 32;
    private static final int VALUE_HEADER_BYTES = 24;

    /** Events wait while state is measured, so of a large collection only twice this many items are looked at. */
    private static final int SAMPLE = 512;

    private final Map<Row, Integer> rowNumbers = new IdentityHashMap<>();
    private final Map<EventType, Integer> typeNumbers = new IdentityHashMap<>();
    private final Set<Object> measuredValues = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Row> views = new ArrayList<>(0);
    private final Bytes types = new Bytes();
    private final Bytes rows = new Bytes();
    private final boolean onlyMeasuring;
    private Bytes out = new Bytes();
    private long rowBytes;
    private long rowsNotWritten;
    private @Nullable PendingRows pending;

    private StateWriter(boolean onlyMeasuring) {
        this.onlyMeasuring = onlyMeasuring;
    }

    public static StateWriter forSnapshot() {
        return new StateWriter(false);
    }

    /** A writer that leaves the rows to {@link #toSnapshot}, which another thread can call while the engine runs on. */
    public static StateWriter forLaterSnapshot() {
        StateWriter writer = forSnapshot();
        writer.pending = new PendingRows(writer.out);
        return writer;
    }

    /** A writer that passes over values that cannot be saved, for {@link #rowsHeld} and {@link #bytesHeld}. */
    public static StateWriter forMeasuring() {
        return new StateWriter(true);
    }

    public boolean isMeasuring() {
        return onlyMeasuring;
    }

    public long rowsHeld() {
        return rowNumbers.size() + rowsNotWritten;
    }

    /** A rough figure for the heap: a small number that takes a byte or two here takes a field there. */
    public long bytesHeld() {
        return rowBytes + rows.size() + 4L * out.size();
    }

    /** While measuring, in place of writing rows that are held in arrays. */
    public void countFlat(int rowCount, long bytes) {
        rowsNotWritten += rowCount;
        rowBytes += bytes;
    }

    /** While measuring, for an object that such a row refers to. One that many share counts once. */
    public void countReferent(@Nullable Object value) {
        if (value != null && measuredValues.add(value)) {
            int size = capture(() -> write(value)).size();
            rowBytes += VALUE_HEADER_BYTES + size;
        }
    }

    /** The rows written so far that are views of a subtype's event. */
    public List<Row> views() {
        return List.copyOf(views);
    }

    public void writeLong(long value) {
        out.writeLong(value);
    }

    public void writeInt(int value) {
        out.writeLong(value);
    }

    public void writeBoolean(boolean value) {
        out.writeLong(value ? 1 : 0);
    }

    public void writeDouble(double value) {
        out.writeDouble(value);
    }

    public void writeString(String text) {
        out.writeString(text);
    }

    /** Writes the count, then each item. */
    public <T> void writeEach(Collection<T> items, Consumer<? super T> writeItem) {
        writeInt(items.size());
        Iterator<T> each = items.iterator();
        repeat(items.size(), () -> writeItem.accept(each.next()));
    }

    /** Writes so many items. A measurement scales its second sample up: the first has met much of what they share. */
    public void repeat(int count, Runnable writeNext) {
        if (!onlyMeasuring || count <= 2 * SAMPLE) {
            for (int i = 0; i < count; i++) {
                writeNext.run();
            }
            return;
        }
        repeat(SAMPLE, writeNext);
        long rowsBefore = rowsHeld();
        long bytesBefore = bytesHeld();
        repeat(SAMPLE, writeNext);
        long rest = count - 2 * SAMPLE;
        rowsNotWritten += (rowsHeld() - rowsBefore) * rest / SAMPLE;
        rowBytes += (bytesHeld() - bytesBefore) * rest / SAMPLE;
    }

    /** Writes the count, then each key followed by what {@code writeValue} writes. */
    public <V> void writeKeyed(Map<?, V> map, Consumer<? super V> writeValue) {
        writeEach(map.entrySet(), entry -> {
            write(entry.getKey());
            writeValue.accept(entry.getValue());
        });
    }

    /** Writes a part that a reader may skip; see {@link StateReader#readSection}. */
    public void writeSection(Runnable content) {
        if (pending != null) {
            int gap = out.leaveGap();
            content.run();
            out.fillGap(gap, out.size() - gap);
            return;
        }
        Bytes section = capture(content);
        out.writeLong(section.size());
        out.append(section);
    }

    public void write(@Nullable Object value) {
        switch (value) {
            case null -> tag(Tag.NULL);
            case BaseRow row -> refer(row);
            case String text -> tag(Tag.STRING).writeString(text);
            case Double number -> tag(Tag.DOUBLE).writeDouble(number);
            case Long number -> number(Tag.LONG, number);
            case Integer number -> number(Tag.INT, number);
            case Boolean flag -> tag(flag ? Tag.TRUE : Tag.FALSE);
            case Float number -> tag(Tag.FLOAT).writeDouble(number);
            case Short number -> number(Tag.SHORT, number);
            case Byte number -> number(Tag.BYTE, number);
            case Character character -> number(Tag.CHAR, character);
            case BigDecimal number -> tag(Tag.DECIMAL).writeString(number.toString());
            case BigInteger number -> tag(Tag.BIG_INTEGER).writeString(number.toString());
            default -> writeComposite(value);
        }
    }

    private void refer(BaseRow row) {
        if (pending != null && pending.areFor(out) && row.retain() == row) {
            tag(Tag.ROW);
            pending.add(row);
        } else {
            number(Tag.ROW, numberOf(row));
        }
    }

    private void writeComposite(Object value) {
        switch (value) {
            case Key key -> items(Tag.KEY, key.parts());
            case Tuple tuple -> items(Tag.TUPLE, tuple.rows());
            case SortedSet<?> set when set.comparator() == null -> items(Tag.SORTED_SET, set);
            case Set<?> set -> items(Tag.SET, set);
            case Deque<?> deque -> items(Tag.DEQUE, deque);
            case Collection<?> list -> items(Tag.LIST, list);
            case SortedMap<?, ?> map
            when map.comparator() == null -> tag(Tag.SORTED_MAP).writeKeyed(map, this::write);
            case Map<?, ?> map -> tag(Tag.MAP).writeKeyed(map, this::write);
            case Date date -> writeDate(date);
            case Calendar calendar -> {
                number(Tag.CALENDAR, calendar.getTimeInMillis());
                writeString(calendar.getTimeZone().getID());
            }
            case Enum<?> constant -> {
                tag(Tag.ENUM).writeString(constant.getDeclaringClass().getName());
                writeString(constant.name());
            }
            default -> writeOther(value);
        }
    }

    private void writeDate(Date date) {
        switch (date) {
            case Timestamp timestamp -> {
                number(Tag.SQL_TIMESTAMP, timestamp.getTime());
                writeInt(timestamp.getNanos());
            }
            case java.sql.Date day -> number(Tag.SQL_DATE, day.getTime());
            case Time time -> number(Tag.SQL_TIME, time.getTime());
            default -> number(Tag.DATE, date.getTime());
        }
    }

    private void writeOther(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray()) {
            items(Tag.ARRAY, Sequences.view(value));
        } else if (Tag.PARSERS.containsKey(type.getName())) {
            tag(Tag.TEXT_FORM).writeString(type.getName());
            writeString(value.toString());
        } else if (type.isRecord() && Modifier.isPublic(type.getModifiers())) {
            items(Tag.RECORD, Nodes.components(value));
            writeString(type.getName());
        } else {
            refuse("it holds a " + type.getName() + ", which cannot be saved. State can hold numbers,"
                    + " text, dates, enums, public records, events and collections of them.");
        }
    }

    /** Ends a snapshot because a part cannot be saved. Measuring goes on without that part. */
    public void refuse(String reason) {
        if (!onlyMeasuring) {
            throw new RuleException(reason);
        }
    }

    private StateWriter tag(Tag tag) {
        out.writeLong(tag.ordinal());
        return this;
    }

    private void number(Tag tag, long value) {
        tag(tag).writeLong(value);
    }

    private void items(Tag tag, Collection<?> items) {
        tag(tag).writeEach(items, this::write);
    }

    private int numberOf(BaseRow row) {
        Integer known = rowNumbers.get(row);
        if (known != null) {
            return known;
        }
        // Rows nested in this one reach the table first.
        rows.append(capture(() -> writeRow(row)));
        rowBytes += ROW_HEADER_BYTES + 4L * row.type().size();
        rowNumbers.put(row, rowNumbers.size());
        return rowNumbers.size() - 1;
    }

    private void writeRow(BaseRow row) {
        if (row.original() != row) {
            views.add(row);
        }
        EventType type = row.type();
        writeInt(numberOf(type));
        for (int column = 0; column < type.size(); column++) {
            write(row.get(column));
        }
        // The source is not saved. A map's undeclared entries are, and the name of a class to rebuild it as.
        switch (row.source()) {
            case null -> write(null);
            case Map<?, ?> map -> {
                Map<?, ?> undeclared = new LinkedHashMap<>(map);
                type.properties().forEach(property -> undeclared.remove(property.name()));
                write(undeclared.isEmpty() && map != BaseRow.ABSENT ? null : undeclared);
            }
            case BaseRow original -> write(original);
            case Object object -> write(object.getClass().getName());
        }
    }

    private int numberOf(EventType type) {
        Integer known = typeNumbers.get(type);
        if (known != null) {
            return known;
        }
        types.append(capture(() -> {
            writeString(type.name());
            write(type.javaClass());
            writeEach(type.properties(), property -> {
                writeString(property.name());
                writeType(property.type());
            });
        }));
        typeNumbers.put(type, typeNumbers.size());
        return typeNumbers.size() - 1;
    }

    private void writeType(Type type) {
        switch (type) {
            case Scalar scalar -> writeString(scalar.name());
            case ArrayType array -> {
                writeString("array");
                writeType(array.element());
            }
            case JavaType java -> {
                writeString("class");
                writeString(java.className());
            }
            case EventType event -> {
                writeString("event");
                writeInt(numberOf(event));
            }
        }
    }

    private Bytes capture(Runnable content) {
        Bytes outer = out;
        Bytes inner = new Bytes();
        out = inner;
        content.run();
        out = outer;
        return inner;
    }

    public byte[] toSnapshot() {
        if (pending != null) {
            pending.number(this::numberLater);
        }
        Bytes all = new Bytes();
        all.writeLong(typeNumbers.size());
        all.append(types);
        all.writeLong(rowNumbers.size());
        all.append(rows);
        all.append(out);
        ByteBuffer snapshot = ByteBuffer.allocate(all.size() + 3 * Integer.BYTES)
                .putInt(MAGIC)
                .putInt(VERSION);
        all.copyTo(snapshot);
        return snapshot.putInt(checksum(snapshot.array())).array();
    }

    private int numberLater(BaseRow row) {
        try {
            return numberOf(row);
        } catch (RuleException e) {
            throw new RuleException("An event of type " + row.type().name() + " cannot be saved: " + e.getMessage(), e);
        }
    }

    /** Of all but the last four bytes, which hold it. */
    static int checksum(byte[] snapshot) {
        CRC32 crc = new CRC32();
        crc.update(snapshot, 0, snapshot.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
