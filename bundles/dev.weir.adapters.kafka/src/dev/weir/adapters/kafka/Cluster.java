package dev.weir.adapters.kafka;

import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Outbox;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/**
 * An idempotent producer. It outlasts a broker's absence by itself, and the broker then discards what comes twice. It is
 * replaced only after a failure that it cannot get over.
 */
final class Cluster implements Outbox.Broker<ProducerRecord<byte[], byte[]>> {
    private final String address;
    private final Map<String, Object> properties;
    private @Nullable KafkaProducer<byte[], byte[]> producer;
    private boolean closed;

    Cluster(AdapterContext context) throws IOException {
        this.address = String.join(", ", context.settings().list("servers"));
        this.properties = ClientProperties.ofProducer(context);
        // A new partition that turns the first batch away may take the second, and then never the first (KAFKA-14359).
        properties.putIfAbsent("max.in.flight.requests.per.connection", 1);
        try {
            producer();
        } catch (KafkaException e) {
            if (!ClientProperties.isUnknownHost(e)) {
                throw new IOException(Outage.reason(e), e);
            }
        }
    }

    private synchronized KafkaProducer<byte[], byte[]> producer() throws IOException {
        if (closed) {
            throw new IOException("the adapter has stopped");
        }
        if (producer == null) {
            // Kafka finds its log-in modules through this loader, and the writing thread may have any.
            ClassLoader before = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(KafkaProducer.class.getClassLoader());
            try {
                producer = new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
            } finally {
                Thread.currentThread().setContextClassLoader(before);
            }
        }
        return producer;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public Future<?> send(ProducerRecord<byte[], byte[]> record) throws IOException {
        try {
            Future<?> acknowledgement = producer().send(record);
            if (acknowledgement.isDone()
                    && acknowledgement.state() == Future.State.FAILED
                    && !isRefusal(acknowledgement.exceptionNow())) {
                // The topic is unknown, or the log-in has failed. No later record may overtake this one.
                Throwable failure = acknowledgement.exceptionNow();
                if (failure instanceof org.apache.kafka.common.errors.TimeoutException) {
                    throw new IOException("no answer, or the topic '" + record.topic() + "' does not exist");
                }
                disconnect();
                throw new IOException(failure);
            }
            return acknowledgement;
        } catch (KafkaException | IllegalStateException e) {
            disconnect();
            throw new IOException(e);
        }
    }

    /** Only a flush ends {@code linger.ms} early, and it has no time-out, so another thread waits in it. */
    @Override
    public synchronized void hurry() {
        if (producer != null) {
            Thread.startVirtualThread(producer::flush);
        }
    }

    @Override
    public boolean isRefusal(Throwable failure) {
        return failure instanceof RecordTooLargeException || failure instanceof InvalidRecordException;
    }

    /** The acknowledgements that are still due fail. */
    @Override
    public synchronized void disconnect() {
        if (producer != null) {
            producer.close(Duration.ZERO);
            producer = null;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }
}
