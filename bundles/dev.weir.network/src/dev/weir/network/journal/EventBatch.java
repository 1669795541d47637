package dev.weir.network.journal;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.Values;
import dev.weir.formats.binary.Wire;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Gathers one source's events for a record that can be read without any other. Events of numbers and text are packed
 * with no allocation; the rest are saved as state is. For one thread, and reusable.
 */
public final class EventBatch {
    /** Stands for the next of the events that are saved whole. Any other tag is a type's place in the record. */
    static final int WHOLE = 0;

    /** Leaves room in a record for what surrounds the events. */
    private static final int MAX_BYTES = 60 << 20;

    private static final int INITIAL_BYTES = 4 << 10;
    private static final int KEPT_BYTES = 1 << 20;

    private static final class Packing {
        final EventType type;
        final Column[] columns;
        final byte[] description;
        int tag;

        Packing(EventType type) {
            this.type = type;
            columns = Column.of(type);
            description = Values.describe(type);
        }
    }

    private final String node;
    private final List<Packing> packings = new ArrayList<>();
    private final List<Row> whole = new ArrayList<>();
    private final Map<String, Long> positions = new HashMap<>();
    private ByteBuffer packed = ByteBuffer.allocate(INITIAL_BYTES);
    private int tags;

    public EventBatch(String node) {
        this.node = node;
    }

    /** @throws IllegalArgumentException if the record would be too large with this event, which is then left out */
    public void add(Row event) {
        Packing packing = packingOf(event.type());
        int start = packed.position();
        while (true) {
            try {
                if (!pack(packing, event)) {
                    packed.position(start).put((byte) WHOLE);
                    whole.add(event.retain());
                }
                return;
            } catch (BufferOverflowException e) {
                grow(start);
            }
        }
    }

    /** Notes how far the source has read once this batch is counted. */
    public void reached(String place, long position) {
        positions.put(place, position);
    }

    public boolean isEmpty() {
        return packed.position() == 0 && positions.isEmpty();
    }

    /** Roughly. */
    public int sizeBytes() {
        return packed.position() + whole.size() * INITIAL_BYTES;
    }

    /**
     * Makes the record, and starts afresh.
     *
     * @param onRefusal is told of each event that is left out, and why
     */
    public Entry.Events take(long causedBy, BiConsumer<Row, String> onRefusal) {
        byte[] saved = whole.isEmpty() ? new byte[0] : saveWhole(onRefusal);
        ByteBuffer rows = ByteBuffer.allocate(Integer.BYTES + saved.length + packed.position())
                .putInt(saved.length)
                .put(saved)
                .put(packed.flip())
                .flip();
        Entry.Events events = new Entry.Events(node, Map.copyOf(positions), causedBy, rows);
        packed = packed.capacity() > KEPT_BYTES ? ByteBuffer.allocate(INITIAL_BYTES) : packed.clear();
        packings.forEach(packing -> packing.tag = 0);
        tags = 0;
        whole.clear();
        positions.clear();
        return events;
    }

    private Packing packingOf(EventType type) {
        for (int i = 0; i < packings.size(); i++) {
            if (packings.get(i).type.equals(type)) {
                return packings.get(i);
            }
        }
        packings.add(new Packing(type));
        return packings.getLast();
    }

    private boolean pack(Packing packing, Row event) {
        if (!isOnlyItsColumns(event)) {
            return false;
        }
        ByteBuffer out = packed;
        boolean isNew = packing.tag == 0;
        Wire.putCount(out, isNew ? tags + 1 : packing.tag);
        if (isNew) {
            out.putInt(packing.description.length).put(packing.description);
        }
        Column[] columns = packing.columns;
        int nullsAt = 0;
        for (int column = 0; column < columns.length; column++) {
            if (column % Byte.SIZE == 0) {
                nullsAt = out.position();
                out.put((byte) 0);
            }
            if (event.isNull(column)) {
                out.put(nullsAt, (byte) (out.get(nullsAt) | 1 << column % Byte.SIZE));
                continue;
            }
            switch (columns[column]) {
                case BOOLEAN -> out.put((byte) (event.getBoolean(column) ? 1 : 0));
                case INT -> out.putInt(event.getInt(column));
                case LONG -> out.putLong(event.getLong(column));
                case DOUBLE -> out.putDouble(event.getDouble(column));
                case STRING -> Wire.putString(out, requireNonNull(event.getString(column)));
                case OTHER -> {
                    return false;
                }
            }
        }
        if (isNew) {
            packing.tag = ++tags;
        }
        return true;
    }

    /** Rules can see the object that an event was sent as, and the entries of a map that its type does not declare. */
    private static boolean isOnlyItsColumns(Row event) {
        Object source = event.source();
        return source == null
                || source instanceof Map<?, ?> map
                        && map.keySet().stream().allMatch(key -> event.type().indexOf(String.valueOf(key)) >= 0);
    }

    private void grow(int keptBytes) {
        packed.position(keptBytes);
        if (packed.capacity() == MAX_BYTES) {
            throw new IllegalArgumentException(tooLarge());
        }
        packed = ByteBuffer.allocate(Math.min(MAX_BYTES, 2 * packed.capacity())).put(packed.flip());
    }

    private byte[] saveWhole(BiConsumer<Row, String> onRefusal) {
        try {
            byte[] saved = Values.save(whole);
            if (packed.position() + saved.length <= MAX_BYTES) {
                return saved;
            }
        } catch (RuleException e) {
            return saveThoseThatCanBe(onRefusal);
        }
        return saveThoseThatCanBe(onRefusal);
    }

    /** Puts false in the place of each of the others. */
    private byte[] saveThoseThatCanBe(BiConsumer<Row, String> onRefusal) {
        List<Object> kept = new ArrayList<>();
        int room = MAX_BYTES - packed.position();
        for (Row event : whole) {
            try {
                int sizeBytes = Values.save(List.of(event)).length;
                if (sizeBytes > room) {
                    throw new RuleException(tooLarge());
                }
                room -= sizeBytes;
                kept.add(event);
            } catch (RuleException e) {
                onRefusal.accept(event, String.valueOf(e.getMessage()));
                kept.add(false);
            }
        }
        return Values.save(kept);
    }

    private static String tooLarge() {
        return "its batch would be over the limit of " + (MAX_BYTES >> 20) + " MB.";
    }
}
