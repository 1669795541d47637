package dev.weir.flink.connector;

import dev.weir.adapters.kafka.ClientProperties;
import dev.weir.adapters.kafka.RecordReader;
import dev.weir.adapters.kafka.RecordWriter;
import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Outage;
import dev.weir.api.adapter.Settings;
import dev.weir.flink.shuffle.Event;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetIdentifier;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacetProvider;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.sink.TransactionNamingStrategy;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** The kafka adapter as Flink's {@link KafkaSource} and {@link KafkaSink}, with the server's settings and messages. */
public final class KafkaConnector {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private KafkaConnector() {}

    /** A source for each topic, so that each of its tasks gets a partition. */
    public static List<Input> inputs(AdapterSite site) {
        TaskContext context = new TaskContext(site);
        Settings settings = context.settings();
        String group = settings.has("group") ? settings.text("group") : defaultName(site);
        try {
            new RecordReader(context, new Intake(context));
            Properties properties = properties(ClientProperties.ofConsumer(context, group));
            List<Input> inputs = new ArrayList<>();
            for (String topic : settings.list("topic")) {
                KafkaSource<Event> source = KafkaSource.<Event>builder()
                        .setProperties(properties)
                        .setTopics(topic)
                        .setStartingOffsets(start(settings))
                        .setDeserializer(new Decoder(site))
                        .build();
                inputs.add(new Input(site.plan().name() + ": " + topic, source, partitions(topic, properties)));
            }
            return inputs;
        } catch (IOException e) {
            throw site.fault(e);
        }
    }

    @SuppressWarnings("deprecation") // The connector takes no other type.
    private static OffsetsInitializer start(Settings settings) {
        return OffsetsInitializer.committedOffsets(
                settings.text("from").equals("end") ? OffsetResetStrategy.LATEST : OffsetResetStrategy.EARLIEST);
    }

    private static int partitions(String topic, Properties properties) throws IOException {
        String servers = properties.getProperty("bootstrap.servers");
        try (var consumer = new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            int partitions = consumer.partitionsFor(topic, PATIENCE).size();
            if (partitions == 0) {
                throw new IOException("there is no topic '" + topic + "' at " + servers + ". Create it first.");
            }
            return partitions;
        } catch (KafkaException e) {
            throw new IOException("cannot ask " + servers + " about the topic '" + topic + "': " + Outage.reason(e), e);
        }
    }

    /** Records become visible to readers of committed data when a checkpoint completes. */
    public static Sink<Event> output(AdapterSite site, Duration transactionTimeout) {
        TaskContext context = new TaskContext(site);
        try {
            new RecordWriter(context);
            Properties properties = properties(ClientProperties.ofProducer(context));
            // A server's adapter waits out a broker's absence by itself. Here a task fails, and Flink restarts it.
            properties.remove("delivery.timeout.ms");
            properties.remove("max.block.ms");
            properties.putIfAbsent("transaction.timeout.ms", String.valueOf(transactionTimeout.toMillis()));
            return KafkaSink.<Event>builder()
                    .setKafkaProducerConfig(properties)
                    .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
                    .setTransactionalIdPrefix(defaultName(site))
                    .setTransactionNamingStrategy(TransactionNamingStrategy.POOLING)
                    .setRecordSerializer(new Encoder(site))
                    .build();
        } catch (IOException e) {
            throw site.fault(e);
        }
    }

    private static String defaultName(AdapterSite site) {
        return "weir." + site.application() + "." + site.plan().name();
    }

    private static Properties properties(Map<String, Object> values) {
        Properties properties = new Properties();
        values.forEach((name, value) -> properties.setProperty(
                name,
                value instanceof List<?> items
                        ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
                        : String.valueOf(value)));
        return properties;
    }

    @SuppressWarnings("NullAway.Init")
    private static final class Decoder implements KafkaRecordDeserializationSchema<Event> {
        private static final long serialVersionUID = 1L;

        private final AdapterSite site;
        private transient TaskContext context;
        private transient RecordReader reader;

        Decoder(AdapterSite site) {
            this.site = site;
        }

        @Override
        public void open(DeserializationSchema.InitializationContext task) throws IOException {
            context = new TaskContext(site);
            reader = new RecordReader(context, new Intake(context));
        }

        /** A record without a value marks its key as deleted, and is no event. */
        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<Event> out) {
            if (record.value() != null) {
                context.direct(record.partition(), out::collect);
                reader.send(record);
            }
        }

        @Override
        public TypeInformation<Event> getProducedType() {
            return Event.TYPE;
        }
    }

    @SuppressWarnings("NullAway.Init")
    private static final class Encoder implements KafkaRecordSerializationSchema<Event>, KafkaDatasetFacetProvider {
        private static final long serialVersionUID = 1L;

        private final AdapterSite site;
        private transient TaskContext context;
        private transient RecordWriter writer;

        Encoder(AdapterSite site) {
            this.site = site;
        }

        @Override
        public void open(SerializationSchema.InitializationContext task, KafkaSinkContext sink) throws IOException {
            context = new TaskContext(site);
            writer = new RecordWriter(context);
        }

        /** Tells the sink where to look for the transactions that a failed task has left open. */
        @Override
        public Optional<KafkaDatasetFacet> getKafkaDatasetFacet() {
            return Optional.of(new DefaultKafkaDatasetFacet(
                    DefaultKafkaDatasetIdentifier.ofTopics(site.settings().list("topic"))));
        }

        /** Failing on an event that is too large would only bring it back after each restart. */
        @Override
        public @Nullable ProducerRecord<byte[], byte[]> serialize(Event event, KafkaSinkContext sink, Long timestamp) {
            try {
                return writer.record(event.row());
            } catch (IOException e) {
                context.reportError("an event of " + event.row().type() + " is left out: " + e.getMessage());
                return null;
            }
        }
    }
}
