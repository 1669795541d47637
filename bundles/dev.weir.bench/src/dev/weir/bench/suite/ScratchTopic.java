package dev.weir.bench.suite;

import dev.weir.adapters.support.Outage;
import dev.weir.bench.Bench;
import dev.weir.bench.BenchException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A new Kafka topic of one partition, which is deleted afterwards. Failures are {@link KafkaException}s. */
final class ScratchTopic implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String servers;
    private final String name = "weir-bench-" + UUID.randomUUID();

    /** A measurement that needs a topic. */
    @FunctionalInterface
    interface User {
        void use(ScratchTopic topic) throws IOException, InterruptedException;
    }

    /** Skips the benchmark if no broker was given. */
    static void use(Bench bench, User user) throws IOException, InterruptedException {
        Optional<String> servers = bench.service("kafka");
        if (servers.isEmpty()) {
            bench.skip("needs a broker: add --with kafka=HOST:PORT");
            return;
        }
        try (ScratchTopic topic = new ScratchTopic(servers.get())) {
            user.use(topic);
        } catch (KafkaException e) {
            throw new BenchException("Cannot use Kafka at " + servers.get() + ": " + Outage.reason(e));
        }
    }

    private ScratchTopic(String servers) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.kafka", "off");
        this.servers = servers;
        try (Admin admin = admin()) {
            await(admin.createTopics(List.of(new NewTopic(name, Optional.of(1), Optional.empty())))
                    .all());
        }
    }

    private Admin admin() {
        int patienceMs = (int) PATIENCE.toMillis();
        return Admin.create(Map.of("bootstrap.servers", servers, "default.api.timeout.ms", patienceMs));
    }

    private static void await(KafkaFuture<Void> answer) {
        try {
            answer.toCompletionStage().toCompletableFuture().join();
        } catch (CompletionException e) {
            throw new KafkaException(e);
        }
    }

    String servers() {
        return servers;
    }

    String name() {
        return name;
    }

    /** Appends the records with these numbers, and returns once the broker has them. */
    void fill(long from, long to, LongFunction<byte[]> values) {
        Map<String, Object> properties = Map.of("bootstrap.servers", servers, "batch.size", 1 << 18);
        try (KafkaProducer<byte[], byte[]> producer =
                new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer())) {
            for (long number = from; number < to; number++) {
                Future<?> sent = producer.send(new ProducerRecord<>(name, values.apply(number)));
                if (sent.isDone() && sent.state() == Future.State.FAILED) {
                    throw new KafkaException(sent.exceptionNow());
                }
            }
        }
    }

    /** Polls the records with these offsets, and returns how many came a second after the first poll. */
    double read(long from, long to, Consumer<byte[]> values) {
        TopicPartition partition = new TopicPartition(name, 0);
        try (KafkaConsumer<byte[], byte[]> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", servers, "fetch.max.wait.ms", 100),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer())) {
            consumer.assign(List.of(partition));
            consumer.seek(partition, from);
            long left = to - from - poll(consumer, values);
            long startNs = System.nanoTime();
            long read = 0;
            while (read < left) {
                read += poll(consumer, values);
            }
            return read * 1e9 / (System.nanoTime() - startNs);
        }
    }

    private static int poll(KafkaConsumer<byte[], byte[]> consumer, Consumer<byte[]> values) {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(PATIENCE);
        if (records.isEmpty()) {
            throw new KafkaException("the topic lacks some of its records.");
        }
        records.forEach(record -> values.accept(record.value()));
        return records.count();
    }

    /** The offsets that a group has committed go with it. */
    @Override
    public void close() {
        try (Admin admin = admin()) {
            await(admin.deleteTopics(List.of(name)).all());
        }
    }
}
