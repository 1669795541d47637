package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Messages;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** The event types of an input: which one a record has, and what its key and timestamp fill. */
record RecordTypes(List<EventType> types, List<String> topics, String key, String stamp, ReadOptions options) {
    static RecordTypes of(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<EventType> types = Intake.eventTypes(context);
        String key = settings.has("key") ? settings.text("key") : "";
        String stamp = settings.has("stamp") ? settings.text("stamp") : "";
        if (types.isEmpty()) {
            throw new IOException("name the type of the records after 'emits'.");
        }
        for (EventType type : types) {
            if (!key.isEmpty() && type.indexOf(key) < 0) {
                throw new IOException("key: " + type.name() + " has no property '" + key + "'.");
            }
            if (!stamp.isEmpty() && !type.properties().contains(new Property(stamp, Scalar.LONG))) {
                throw new IOException("stamp: " + type.name() + " has no long property '" + stamp + "'.");
            }
        }
        return new RecordTypes(types, settings.list("topic"), key, stamp, ReadOptions.forMessages(settings));
    }

    /** An index into {@link #types}, or -1: by the record's header, or else by the place of its topic in the list. */
    int indexOf(ConsumerRecord<byte[], byte[]> record) {
        if (types.size() == 1) {
            return 0;
        }
        Header header = record.headers().lastHeader(Headers.TYPE);
        String name = header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
        for (int index = 0; index < types.size(); index++) {
            if (types.get(index).name().equals(name)) {
                return index;
            }
        }
        return topics.size() == types.size() ? topics.indexOf(record.topic()) : -1;
    }

    Messages.Envelope envelope(ConsumerRecord<byte[], byte[]> record) {
        return new Messages.Envelope() {
            @Override
            public String source() {
                return record.topic() + "-" + record.partition() + "@" + record.offset();
            }

            @Override
            public void complete(RowWriter event) {
                if (!key.isEmpty() && record.key() != null) {
                    Messages.fill(event, event.type().column(key), Messages.text(record.key()), options);
                }
                if (!stamp.isEmpty()) {
                    event.setLong(event.type().column(stamp), record.timestamp());
                }
            }
        };
    }
}
