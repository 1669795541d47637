package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Outbox;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import java.io.IOException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Writes each event as a record. Records with one key go to one partition, in order. */
public final class KafkaOutput implements OutputAdapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Cluster cluster;
    private @Nullable Outbox<ProducerRecord<byte[], byte[]>> outbox;
    private @Nullable RecordWriter records;
    private byte[] journal = {};

    public KafkaOutput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        records = new RecordWriter(context);
        String topic = records.topic();
        journal = context.journalId().orElse("").getBytes(UTF_8);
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
        return requireNonNull(records).record(event);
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
