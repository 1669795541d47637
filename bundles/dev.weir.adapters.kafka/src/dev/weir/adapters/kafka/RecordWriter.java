package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.write.CsvText;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Turns an output's events into records. For one thread. */
public final class RecordWriter {
    private final String topic;
    private final String key;
    private final MessageEncoder encoder;

    /** @throws IOException if the settings do not fit the received types */
    public RecordWriter(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<String> topics = settings.list("topic");
        Topics.check(topics);
        if (topics.size() > 1) {
            throw new IOException("an output writes to one topic. Declare an adapter for each.");
        }
        topic = topics.getFirst();
        key = settings.has("key") ? settings.text("key") : "";
        for (EventType type : context.receivedTypes()) {
            if (!key.isEmpty() && type.indexOf(key) < 0) {
                throw new IOException("key: " + type.name() + " has no property '" + key + "'.");
            }
        }
        encoder = new MessageEncoder(settings.text("format"), context.receivedTypes());
    }

    public String topic() {
        return topic;
    }

    /** @throws IOException if the event is over the size limit */
    public ProducerRecord<byte[], byte[]> record(Row event) throws IOException {
        Object keyValue = key.isEmpty() ? null : event.get(key);
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(
                topic, keyValue == null ? null : CsvText.plain(keyValue).getBytes(UTF_8), encoder.encode(event));
        record.headers().add(Headers.TYPE, event.type().name().getBytes(UTF_8));
        return record;
    }
}
