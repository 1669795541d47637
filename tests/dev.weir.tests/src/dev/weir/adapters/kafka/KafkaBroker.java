package dev.weir.adapters.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.Await;
import dev.weir.Jvm;
import dev.weir.Ports;
import dev.weir.adapters.support.Certificates;
import dev.weir.adapters.support.PeerProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * A real Kafka broker in a JVM of its own, on loopback. Starting it takes seconds, so all tests share one, each with
 * topics of its own. It ends with the tests' JVM.
 */
public final class KafkaBroker {
    /** For the listener at {@link #secureServers()}, with SASL PLAIN. */
    public static final String USER = "weir";

    public static final String PASSWORD = "kafka-secret";

    private static final String CONFIGURATION = """
            process.roles=broker,controller
            node.id=1
            log.dirs=%1$s/data
            listeners=PLAINTEXT://127.0.0.1:%2$d,SASL_SSL://127.0.0.1:%3$d,CONTROLLER://127.0.0.1:%4$d,SSL://127.0.0.1:%8$d
            controller.listener.names=CONTROLLER
            listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,SSL:SSL,CONTROLLER:PLAINTEXT
            controller.quorum.voters=1@127.0.0.1:%4$d
            sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-512
            listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=\
            org.apache.kafka.common.security.scram.ScramLoginModule required;
            listener.name.ssl.ssl.client.auth=required
            ssl.truststore.type=PEM
            ssl.truststore.location=%1$s/trust.pem
            listener.name.sasl_ssl.plain.sasl.jaas.config=\
            org.apache.kafka.common.security.plain.PlainLoginModule required user_%5$s="%6$s";
            ssl.keystore.type=PKCS12
            ssl.keystore.location=%1$s/keys.p12
            ssl.keystore.password=%7$s
            auto.create.topics.enable=false
            message.max.bytes=40000000
            offsets.topic.replication.factor=1
            offsets.topic.num.partitions=1
            transaction.state.log.replication.factor=1
            transaction.state.log.min.isr=1
            transaction.state.log.num.partitions=1
            group.initial.rebalance.delay.ms=0
            group.min.session.timeout.ms=1000
            broker.heartbeat.interval.ms=250
            broker.session.timeout.ms=3000
            log.cleaner.dedupe.buffer.size=2000000
            """;

    private static KafkaBroker shared;

    private final int port = Ports.free();
    private final int securePort = Ports.free();
    private final int certificatePort = Ports.free();
    private final AtomicInteger topics = new AtomicInteger();
    private final PeerProcess process;
    /** Tests poll through it, and a new client for each reading would cost more than the test. */
    private final Admin observer;

    private KafkaBroker(Path folder) throws Exception {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.kafka", "off");
        new Certificates(folder);
        Path configuration = Files.writeString(
                folder.resolve("server.properties"),
                CONFIGURATION.formatted(
                        folder,
                        port,
                        securePort,
                        Ports.free(),
                        USER,
                        PASSWORD,
                        Certificates.PASSWORD,
                        certificatePort));
        Path testClasses = Path.of(
                getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        process = new PeerProcess(
                Jvm.command(
                        "-Xmx512m",
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                        "-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info",
                        "-cp",
                        libraries() + "/*" + File.pathSeparator + testClasses,
                        BrokerMain.class.getName(),
                        configuration.toString()),
                folder.resolve("log"),
                "Kafka Server started");
        observer = admin();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder)));
    }

    /** The broker, running. */
    public static synchronized KafkaBroker shared() throws Exception {
        if (shared == null) {
            shared = new KafkaBroker(Files.createTempDirectory("weir-kafka"));
        }
        shared.start();
        return shared;
    }

    private static String libraries() throws IOException, InterruptedException {
        Process script = new ProcessBuilder(System.getProperty("weir.root") + "/releng/kafka-libraries")
                .redirectErrorStream(true)
                .start();
        String output = new String(script.getInputStream().readAllBytes(), UTF_8);
        if (script.waitFor() != 0) {
            throw new IOException(output);
        }
        return output.lines().toList().getLast();
    }

    /** The address of the listener without TLS. */
    public String servers() {
        return "127.0.0.1:" + port;
    }

    /** The address of the listener that has the {@link Certificates} and demands a log-in. */
    public String secureServers() {
        return "127.0.0.1:" + securePort;
    }

    /** The address of the listener that has the {@link Certificates} and demands them of its clients too. */
    public String certificateServers() {
        return "127.0.0.1:" + certificatePort;
    }

    public void start() throws IOException {
        process.start();
    }

    /** With SIGKILL. Its topics and offsets are there again after {@link #start}. */
    public void kill() {
        process.kill();
    }

    /** Creates a topic, and returns its name, which starts with the one given. */
    public String newTopic(String name, int partitions) throws Exception {
        String topic = name + "-" + topics.incrementAndGet();
        createTopic(topic, partitions, Map.of());
        return topic;
    }

    /** Returns once the topic takes records. */
    public void createTopic(String topic, int partitions, Map<String, String> settings) throws Exception {
        try (Admin admin = admin()) {
            admin.createTopics(List.of(new NewTopic(topic, partitions, (short) 1).configs(settings)))
                    .all()
                    .get();
            Await.until(() -> hasLeaders(admin, topic, partitions));
        }
    }

    /** A producer whose first batch comes before its leader is ready can lose that batch to the one behind it. */
    private static boolean hasLeaders(Admin admin, String topic, int partitions) {
        Map<TopicPartition, OffsetSpec> ends = new HashMap<>();
        for (int partition = 0; partition < partitions; partition++) {
            ends.put(new TopicPartition(topic, partition), OffsetSpec.latest());
        }
        return admin.listOffsets(ends)
                .all()
                .toCompletionStage()
                .handle((offsets, failure) -> failure == null)
                .toCompletableFuture()
                .join();
    }

    public Admin admin() {
        return Admin.create(Map.of("bootstrap.servers", servers()));
    }

    public KafkaProducer<String, String> producer() {
        return new KafkaProducer<>(
                Map.of(
                        "bootstrap.servers",
                        servers(),
                        "max.request.size",
                        40_000_000,
                        "buffer.memory",
                        80_000_000,
                        "max.in.flight.requests.per.connection",
                        1),
                new StringSerializer(),
                new StringSerializer());
    }

    /** Writes records without keys, and returns once the broker has them. */
    public void send(String topic, List<String> values) {
        try (KafkaProducer<String, String> producer = producer()) {
            values.forEach(value -> producer.send(new ProducerRecord<>(topic, value)));
        }
    }

    /** Waits until a topic has so many committed records, and returns all that it then has. */
    public List<ConsumerRecord<String, String>> read(String topic, int atLeast) {
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", servers(), "isolation.level", "read_committed", "fetch.max.wait.ms", 50),
                new StringDeserializer(),
                new StringDeserializer())) {
            List<TopicPartition> partitions =
                    Await.value(() -> consumer.partitionsFor(topic), all -> !all.isEmpty()).stream()
                            .map(partition -> new TopicPartition(topic, partition.partition()))
                            .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Await.value(
                    () -> {
                        consumer.poll(Duration.ofMillis(50)).forEach(records::add);
                        return records.size();
                    },
                    size -> size >= atLeast
                            && partitions.stream()
                                    .allMatch(at -> consumer.currentLag(at).orElse(1) == 0));
        }
        return records;
    }

    /** The sum of a group's committed offsets. */
    public long committed(String group) {
        return observer
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .values()
                .stream()
                .filter(Objects::nonNull)
                .mapToLong(OffsetAndMetadata::offset)
                .sum();
    }

    private void remove(Path folder) {
        kill();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            System.err.println("Cannot remove " + folder + ": " + e);
        }
    }
}
