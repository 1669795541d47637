package dev.weir.adapters.support;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.adapter.AdapterContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Passes a durable application's sequence numbers on where a protocol has no headers: each event gets one more
 * property, which the {@code sequence} setting names. Elsewhere events stay as they are.
 */
public final class Numbering {
    private final List<EventType> received;
    private final List<EventType> written;

    public Numbering(AdapterContext context) {
        String property = context.journalId().isPresent() ? context.settings().text("sequence") : "";
        received = context.receivedTypes();
        written = property.isEmpty()
                ? received
                : received.stream().map(type -> extend(type, property)).toList();
    }

    private static EventType extend(EventType type, String property) {
        if (type.indexOf(property) >= 0) {
            throw new IllegalArgumentException("%s has a property '%s' already. Give 'sequence' another name, or \"\"."
                    .formatted(type.name(), property));
        }
        List<Property> properties = new ArrayList<>(type.properties());
        properties.add(new Property(property, Scalar.LONG));
        return new EventType(type.name(), properties);
    }

    /** The received types as they are written. */
    public List<EventType> types() {
        return written;
    }

    /** A view that is valid for as long as the event is. */
    public Row number(Row event, long sequence) {
        return written == received ? event : new Numbered(written.get(received.indexOf(event.type())), event, sequence);
    }

    private record Numbered(EventType type, Row event, long sequence) implements Row {
        private boolean isAdded(int column) {
            return column == type.size() - 1;
        }

        @Override
        public boolean isNull(int column) {
            return !isAdded(column) && event.isNull(column);
        }

        @Override
        public boolean getBoolean(int column) {
            return event.getBoolean(column);
        }

        @Override
        public int getInt(int column) {
            return isAdded(column) ? (int) sequence : event.getInt(column);
        }

        @Override
        public long getLong(int column) {
            return isAdded(column) ? sequence : event.getLong(column);
        }

        @Override
        public double getDouble(int column) {
            return isAdded(column) ? (double) sequence : event.getDouble(column);
        }

        @Override
        public @Nullable String getString(int column) {
            return isAdded(column) ? Long.toString(sequence) : event.getString(column);
        }

        @Override
        public @Nullable Object get(int column) {
            return isAdded(column) ? Long.valueOf(sequence) : event.get(column);
        }

        @Override
        public @Nullable Object source() {
            return null;
        }

        @Override
        public Row retain() {
            return new Numbered(type, event.retain(), sequence);
        }

        @Override
        public Map<String, @Nullable Object> toMap() {
            Map<String, @Nullable Object> values = new LinkedHashMap<>(event.toMap());
            values.put(type.properties().getLast().name(), sequence);
            return values;
        }
    }
}
