package dev.weir.engine.state;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Fitting;
import dev.weir.engine.rows.JavaValues;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Tuple;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads what {@link StateWriter} wrote. */
public final class StateReader {
    private final ByteBuffer in;
    private final RowFactories factories;
    private final List<RowFactory> types;
    private final List<Row> rows;

    private StateReader(ByteBuffer in, RowFactories factories, List<RowFactory> types, List<Row> rows) {
        this.in = in;
        this.factories = factories;
        this.types = types;
        this.rows = rows;
    }

    /** @throws IllegalArgumentException if this is not a whole snapshot that this release can read */
    public static StateReader open(byte[] snapshot, RowFactories factories) {
        ByteBuffer in = ByteBuffer.wrap(snapshot);
        if (snapshot.length < 3 * Integer.BYTES || in.getInt() != StateWriter.MAGIC) {
            throw new IllegalArgumentException("These bytes are not a Weir snapshot.");
        }
        int version = in.getInt();
        if (version != StateWriter.VERSION) {
            throw new IllegalArgumentException("The snapshot has format " + version + " and this release reads format "
                    + StateWriter.VERSION + ". Open it with the release that wrote it, or a later one.");
        }
        if (in.getInt(snapshot.length - Integer.BYTES) != StateWriter.checksum(snapshot)) {
            throw new IllegalArgumentException(
                    "The snapshot is damaged or cut short: its checksum is wrong. Use an earlier one.");
        }
        StateReader reader = new StateReader(in, factories, new ArrayList<>(), new ArrayList<>());
        reader.readEach(() -> reader.types.add(factories.of(reader.readEventType())));
        reader.readEach(() -> reader.rows.add(reader.readRowContent()));
        return reader;
    }

    /** Whether nothing is left to read. */
    public boolean isEmpty() {
        return !in.hasRemaining();
    }

    public long readLong() {
        long bits = 0;
        int shift = 0;
        byte next;
        do {
            next = in.get();
            bits |= (next & 0x7FL) << shift;
            shift += 7;
        } while (next < 0);
        return (bits >>> 1) ^ -(bits & 1);
    }

    public int readInt() {
        return Math.toIntExact(readLong());
    }

    public boolean readBoolean() {
        return readLong() != 0;
    }

    public double readDouble() {
        return Double.longBitsToDouble(Long.reverseBytes(readLong()));
    }

    public String readString() {
        char[] text = new char[readInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (readLong() + 64);
        }
        return new String(text);
    }

    public void readEach(Runnable readItem) {
        for (int count = readInt(); count > 0; count--) {
            readItem.run();
        }
    }

    /** Hands over each key; {@code readValue} then reads its value. */
    public void readKeyed(Consumer<Object> readValue) {
        readEach(() -> readValue.accept(readNonNull()));
    }

    /** Steps over a section, and returns a reader for it. */
    public StateReader readSection() {
        int length = readInt();
        StateReader section = new StateReader(in.slice(in.position(), length), factories, types, rows);
        in.position(in.position() + length);
        return section;
    }

    public Row readRow() {
        return (Row) readNonNull();
    }

    public List<Row> readRows() {
        List<Row> list = new ArrayList<>();
        ((List<?>) readNonNull()).forEach(row -> list.add((Row) row));
        return list;
    }

    public List<Object> readList() {
        return new ArrayList<>((List<?>) readNonNull());
    }

    public Object readNonNull() {
        return Objects.requireNonNull(read());
    }

    public @Nullable Object read() {
        return switch (Tag.ALL.get(readInt())) {
            case NULL -> null;
            case FALSE -> Boolean.FALSE;
            case TRUE -> Boolean.TRUE;
            case BYTE -> Byte.valueOf((byte) readLong());
            case SHORT -> Short.valueOf((short) readLong());
            case CHAR -> Character.valueOf((char) readLong());
            case INT -> Integer.valueOf(readInt());
            case LONG -> Long.valueOf(readLong());
            case FLOAT -> Float.valueOf((float) readDouble());
            case DOUBLE -> Double.valueOf(readDouble());
            case STRING -> readString();
            case DECIMAL -> new BigDecimal(readString());
            case BIG_INTEGER -> new BigInteger(readString());
            case ROW -> rows.get(readInt());
            case ARRAY -> readItems();
            case LIST -> new ArrayList<>(Arrays.asList(readItems()));
            case SET -> new LinkedHashSet<>(Arrays.asList(readItems()));
            case MAP -> readMap();
            case KEY -> Key.ofAll(readItems());
            case TUPLE -> new Tuple(Arrays.asList(readItems()).toArray(new Row[0]));
            case DATE -> new Date(readLong());
            case CALENDAR ->
                GregorianCalendar.from(Instant.ofEpochMilli(readLong())
                        .atZone(TimeZone.getTimeZone(readString()).toZoneId()));
            case ENUM -> readEnum();
            case RECORD -> readRecord();
            case TEXT_FORM ->
                Objects.requireNonNull(Tag.PARSERS.get(readString())).apply(readString());
            case SQL_TIMESTAMP -> readTimestamp();
            case SQL_DATE -> new java.sql.Date(readLong());
            case SQL_TIME -> new Time(readLong());
            case SORTED_SET -> new TreeSet<>(Arrays.asList(readItems()));
            case SORTED_MAP -> new TreeMap<>(readMap());
            case DEQUE -> new LinkedList<>(Arrays.asList(readItems()));
        };
    }

    private Object readTimestamp() {
        Timestamp timestamp = new Timestamp(readLong());
        timestamp.setNanos(readInt());
        return timestamp;
    }

    private @Nullable Object[] readItems() {
        @Nullable Object[] items = new Object[readInt()];
        Arrays.setAll(items, i -> read());
        return items;
    }

    private Map<@Nullable Object, @Nullable Object> readMap() {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        readEach(() -> map.put(read(), read()));
        return map;
    }

    private Object readEnum() {
        String className = readString();
        String name = readString();
        Object constant = Fitting.fit(name, new JavaType(className), factories);
        if (constant == null) {
            throw new IllegalArgumentException("The snapshot holds " + className + "." + name
                    + ", which no longer exists. Put the constant back, or start without the state.");
        }
        return constant;
    }

    private Object readRecord() {
        @Nullable Object[] values = readItems();
        Class<?> type = factories.load(readString());
        try {
            RecordComponent[] components = type.getRecordComponents();
            Arrays.setAll(values, i -> JavaValues.toJava(values[i], components[i].getType()));
            return JavaValues.newRecord(type, values);
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new IllegalArgumentException(
                    "The snapshot holds a " + type.getName()
                            + ", whose components have changed. Put them back, or start without the state.",
                    e);
        }
    }

    private Row readRowContent() {
        BaseRow row = types.get(readInt()).newRow();
        for (int column = 0; column < row.type().size(); column++) {
            row.setExact(column, read());
        }
        Object source = read();
        if (source instanceof Map<?, ?> undeclared) {
            Map<Object, @Nullable Object> map = new LinkedHashMap<>(row.toMap());
            map.putAll(undeclared);
            row.setSource(undeclared.isEmpty() ? BaseRow.ABSENT : map);
        } else if (source instanceof String className) {
            row.setSource(factories
                    .find(className)
                    .map(type -> JavaValues.rebuild(row, type))
                    .orElse(null));
        } else {
            row.setSource(source);
        }
        return row;
    }

    private EventType readEventType() {
        String name = readString();
        String javaClass = (String) read();
        List<Property> properties = new ArrayList<>();
        readEach(() -> properties.add(new Property(readString(), readType())));
        return new EventType(name, properties, javaClass);
    }

    private Type readType() {
        String kind = readString();
        return switch (kind) {
            case "array" -> new ArrayType(readType());
            case "class" -> new JavaType(readString());
            case "event" -> types.get(readInt()).type();
            default -> Scalar.valueOf(kind);
        };
    }
}
