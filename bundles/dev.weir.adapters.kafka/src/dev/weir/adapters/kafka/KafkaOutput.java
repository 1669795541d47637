package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.BrokerOutput;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Writes each event as a record. Records with one key go to one partition, in order. */
public final class KafkaOutput extends BrokerOutput<ProducerRecord<byte[], byte[]>> {
    private @Nullable RecordWriter records;
    private byte[] journal = {};

    public KafkaOutput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        records = new RecordWriter(context);
        String topic = records.topic();
        journal = context.journalId().orElse("").getBytes(UTF_8);
        Cluster cluster = new Cluster(context);
        context.describe("nothing written yet to " + topic + " at " + cluster.address());
        open(context, cluster, "writing to " + topic + " at " + cluster.address());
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
        send(record, record.value().length);
    }
}
