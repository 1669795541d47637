package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Outbox;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.write.CsvText;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Writes each event as a record. Records with one key go to one partition, in order. */
public final class KafkaOutput implements OutputAdapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Cluster cluster;
    private @Nullable Outbox<ProducerRecord<byte[], byte[]>> outbox;
    private @Nullable MessageEncoder encoder;
    private String topic = "";
    private String key = "";
    private byte[] journal = {};

    public KafkaOutput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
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
        journal = context.journalId().orElse("").getBytes(UTF_8);
        encoder = new MessageEncoder(settings.text("format"), context.receivedTypes());
        cluster = new Cluster(context);
        context.describe("nothing written yet to " + topic + " at " + cluster.address());
        outbox = new Outbox<>(
                context, cluster, stop, new Outage(context, stop, "writing to " + topic + " at " + cluster.address()));
    }

    @Override
    public void write(Row event) throws IOException {
        add(record(event));
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        ProducerRecord<byte[], byte[]> record = record(event);
        record.headers()
                .add(Headers.JOURNAL, journal)
                .add(Headers.SEQUENCE, Long.toString(sequence).getBytes(UTF_8));
        add(record);
    }

    private ProducerRecord<byte[], byte[]> record(Row event) throws IOException {
        Object keyValue = key.isEmpty() ? null : event.get(key);
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(
                topic,
                keyValue == null ? null : CsvText.plain(keyValue).getBytes(UTF_8),
                requireNonNull(encoder).encode(event));
        record.headers().add(Headers.TYPE, event.type().name().getBytes(UTF_8));
        return record;
    }

    private void add(ProducerRecord<byte[], byte[]> record) throws IOException {
        requireNonNull(outbox).add(record, record.value().length);
    }

    @Override
    public void flush() throws IOException {
        requireNonNull(outbox).flush();
    }

    @Override
    public void stop() {
        stop.raise();
        if (cluster != null) {
            cluster.close();
        }
    }
}
