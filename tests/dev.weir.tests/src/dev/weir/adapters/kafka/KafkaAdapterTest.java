package dev.weir.adapters.kafka;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.Certificates;
import dev.weir.network.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaAdapterTest extends AdapterTestBase {
    private KafkaBroker broker;
    private String topic;

    @BeforeEach
    void findBroker() throws Exception {
        broker = KafkaBroker.shared();
    }

    /** The adapter for the test's topic, in a group of the same name. */
    private String kafka(String settings) {
        return "kafka(servers = \"%s\", topic = \"%2$s\", group = \"%2$s\"%3$s)"
                .formatted(broker.servers(), topic, settings);
    }

    private void produce(long from, long to) {
        broker.send(
                topic,
                LongStream.range(from, to).mapToObj("{\"n\": %d}"::formatted).toList());
    }

    @ParameterizedTest
    @CsvSource({"json, zstd", "csv, lz4", "binary, snappy"})
    void eventsWithOneKeyShareAPartitionAndComeBackInOrder(String format, String compression) throws Exception {
        topic = broker.newTopic("keyed", 3);
        sender(kafka(", key = key, format = %s, client = [\"compression.type=%s\"]".formatted(format, compression)))
                .send(LongStream.range(0, 700).toArray());

        receive(network, kafka(", format = " + format) + " emits Tick", "");

        assertThat(broker.read(topic, 700).stream()
                        .collect(groupingBy(ConsumerRecord::key, mapping(ConsumerRecord::partition, toSet()))))
                .hasSize(7)
                .allSatisfy((key, partitions) -> assertThat(partitions).hasSize(1));
        Await.equal(network.kept::size, 700);
        assertThat(network.kept.stream().collect(groupingBy(tick -> tick.getString("key"))))
                .allSatisfy((key, ticks) -> assertThat(
                                ticks.stream().map(tick -> tick.getLong("n")).toList())
                        .hasSize(100)
                        .isSorted()
                        .allMatch(n -> key.equals("k" + n % 7)));
    }

    @Test
    void theEndOfABatchDoesNotWaitForARequestToFill() throws Exception {
        topic = broker.newTopic("lingering", 1);

        sender(kafka(", client = [\"linger.ms=3600000\"]")).send(1, 2);

        assertThat(broker.read(topic, 2)).hasSize(2);
    }

    @Test
    void anOffsetIsCommittedOnlyOnceItsEventIsProcessed() throws Exception {
        topic = broker.newTopic("commits", 1);
        holdSinkAt(3);
        network.deploy("""
                adapter in: %s emits Tick
                channel queue(capacity = 100)
                pojo sink: Sink
                in -> queue -> sink""".formatted(kafka("")), "");
        produce(0, 3);
        Await.equal(() -> broker.committed(topic), 3L);

        for (long n = 3; n < 9; n++) {
            produce(n, n + 1);
            Await.equal(() -> network.node("in").out(), n + 1);
            assertThat(broker.committed(topic)).isEqualTo(3);
        }
        release();

        Await.equal(() -> broker.committed(topic), 9L);
        assertThat(network.column("n")).isEqualTo(numbers(0, 9));
    }

    @Test
    void whatABlockedOutputNeverDeliveredIsReadAgain() throws Exception {
        topic = broker.newTopic("undelivered", 1);
        produce(0, 5);
        TestNetwork blocked = application("blocked");
        blocked.deploy("""
                adapter in: %s emits Tick
                adapter out: kafka(servers = "%s", topic = "absent")
                in -> out""".formatted(kafka(""), broker.servers()), "");
        awaitStatus(blocked, "out", "the topic 'absent' does not exist");
        blocked.close();

        receive(network, kafka("") + " emits Tick", "");

        Await.equal(() -> network.column("n"), numbers(0, 5));
    }

    @Test
    void aGroupGoesOnWhereItStoppedEvenIfItBeganAtTheEnd() throws Exception {
        topic = broker.newTopic("resumed", 1);
        produce(0, 4);
        TestNetwork first = receive(application("first"), kafka(", from = end") + " emits Tick", "");
        Await.equal(() -> broker.committed(topic), 4L);
        produce(4, 6);
        Await.equal(() -> first.column("n"), numbers(4, 6));
        first.close();
        produce(6, 9);

        receive(network, kafka(", from = end") + " emits Tick", "");

        Await.equal(() -> network.column("n"), numbers(6, 9));
    }

    @Test
    void theMembersOfAGroupShareItsPartitionsAndRepeatNothing() throws Exception {
        topic = broker.newTopic("shared", 4);
        String member = kafka(", client = [\"heartbeat.interval.ms=100\"]") + " emits Tick";
        receive(network, member, "");
        CompletableFuture<Void> enough = new CompletableFuture<>();
        CompletableFuture<Long> sent = stream(sender(kafka(", key = n")), enough);
        awaitEvents(network, 50);

        TestNetwork second = receive(application("second"), member, "");
        awaitEvents(second, 50);
        second.close();
        enough.complete(null);

        Await.equal(() -> broker.committed(topic), sent.join());
        List<Long> all = new ArrayList<>(network.column("n"));
        all.addAll(second.column("n"));
        assertThat(all.stream().sorted().toList()).isEqualTo(numbers(0, sent.join()));
    }

    @Test
    void aBrokerThatIsKilledMidStreamCostsNoEventAndRepeatsNone() throws Exception {
        topic = broker.newTopic("outage", 1);
        receive(network, kafka("") + " emits Tick", "");
        TestNetwork sender = sender(kafka(""));
        CompletableFuture<Void> enough = new CompletableFuture<>();
        CompletableFuture<Long> sent = stream(sender, enough);
        awaitEvents(network, 100);

        broker.kill();
        awaitStatus(sender, "out", "cannot reach");
        enough.complete(null);
        assertThat(sent).isNotDone();
        broker.start();

        Await.equal(() -> broker.committed(topic), sent.join());
        assertThat(network.column("n")).isEqualTo(numbers(0, sent.join()));
        assertThat(broker.read(topic, 0)).hasSize(sent.join().intValue());
        awaitStatus(sender, "out", "writing to " + topic);
    }

    @Test
    void theBacklogsOfSeveralPartitionsAreMergedByTime() throws Exception {
        topic = broker.newTopic("backlog", 3);
        long startMs = System.currentTimeMillis() - 60_000;
        try (KafkaProducer<String, String> producer = broker.producer()) {
            // The partitions fill at different rates, and none fits one fetch.
            LongStream.range(0, 6_000)
                    .forEach(n -> producer.send(
                            new ProducerRecord<>(topic, (int) Math.min(n % 6, 2), startMs + n, "key" + n, "{}")));
        }

        receive(
                network,
                kafka(", key = key, stamp = n, client = [\"max.partition.fetch.bytes=1\"]") + " emits Tick",
                "");

        assertThat(awaitEvents(network, 6_000)).last().isEqualTo("Tick{key=key5999, n=" + (startMs + 5999) + "}");
        assertThat(network.column("n")).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void whatCannotBeReadIsADeadLetterAndTheRestFlowOn() throws Exception {
        topic = broker.newTopic("mixed", 1);
        String largest = "{\"n\": 4, \"key\": \"" + "x".repeat((16 << 20) - 19) + "\"}";
        List<String> values = new ArrayList<>(
                List.of("{\"n\": 1}", "{\"n\": \"many\"}", "[{\"n\": 2}, {\"n\": 3}]", "{\"a\":".repeat(5_000)));
        values.add(null);
        values.addAll(List.of(largest, largest + " ", "{\"n\": 5}"));
        broker.send(topic, values);

        receive(network, kafka("") + " emits Tick, DeadLetter", DEAD_LETTERS);

        assertThat(awaitEvents(network, 8))
                .satisfiesExactly(
                        event -> assertThat(event).endsWith("n=1}"),
                        event -> assertThat(event).contains("source=" + topic + "-0@1", "text={\"n\": \"many\"}"),
                        event -> assertThat(event).endsWith("n=2}"),
                        event -> assertThat(event).endsWith("n=3}"),
                        event -> assertThat(event).contains("nests more than"),
                        event -> assertThat(event.substring(16 << 19)).endsWith("n=4}"),
                        event -> assertThat(event).contains("16 MiB").hasSizeLessThan(2_000),
                        event -> assertThat(event).endsWith("n=5}"));
        Await.equal(() -> broker.committed(topic), (long) values.size());
    }

    @Test
    void aRecordThatTheBrokerRefusesIsReportedAndTheRestFlowOn() throws Exception {
        topic = "small-records";
        broker.createTopic(topic, 1, Map.of("max.message.bytes", "100000"));
        TestNetwork sender = sender(kafka(""));

        sender.application.send(
                "Tick", List.of(Map.of("n", 0L), Map.of("key", "x".repeat(200_000), "n", -1L), Map.of("n", 1L)));

        assertThat(broker.read(topic, 2))
                .extracting(ConsumerRecord::value)
                .containsExactly("{\"key\":null,\"n\":0}", "{\"key\":null,\"n\":1}");
        assertThat(sender.log.toString()).contains("refused an event");
    }

    @Test
    void onlyCommittedTransactionsAreRead() throws Exception {
        topic = broker.newTopic("transactions", 1);
        try (KafkaProducer<String, String> producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", broker.servers(), "transactional.id", topic),
                new StringSerializer(),
                new StringSerializer())) {
            producer.initTransactions();
            for (int n = 0; n < 4; n++) {
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(topic, "{\"n\": " + n + "}")).get();
                if (n % 2 == 0) {
                    producer.commitTransaction();
                } else {
                    producer.abortTransaction();
                }
            }
        }

        receive(network, kafka("") + " emits Tick", "");

        Await.equal(() -> broker.committed(topic), 8L);
        assertThat(network.column("n")).containsExactly(0L, 2L);
    }

    @Test
    void aRecordsTypeIsThatOfItsHeaderOrElseOfItsTopic() throws Exception {
        topic = broker.newTopic("others", 1);
        String ticks = broker.newTopic("ticks", 1);
        produce(1, 2);
        sender(kafka("")).send(2);
        broker.send(ticks, List.of("{\"n\": 3}"));

        receive(
                network,
                "kafka(servers = \"%s\", topic = [\"%s\", \"%s\"]) emits Tick, Other"
                        .formatted(broker.servers(), ticks, topic),
                "create schema Other(n long);");

        assertThat(awaitEvents(network, 3))
                .containsExactlyInAnyOrder("Other{n=1}", "Tick{key=k2, n=2}", "Tick{key=null, n=3}");
    }

    @Test
    void aTopicThatDoesNotExistIsNamedAndAwaited() throws Exception {
        topic = "created-later";
        receive(network, kafka("") + " emits Tick", "");
        awaitStatus(network, "in", "the topic 'created-later' does not exist");

        broker.createTopic(topic, 1, Map.of());
        produce(0, 2);

        Await.equal(() -> network.column("n"), numbers(0, 2));
    }

    @Test
    void tlsAndALogIn() throws Exception {
        topic = broker.newTopic("secure", 1);
        String trust = new Certificates(folder).trustSetting();
        String secure = "kafka(servers = \"%s\", topic = \"%s\", user = %s, password = \"%%s\", %%s)"
                .formatted(broker.secureServers(), topic, KafkaBroker.USER);
        Map<String, TestNetwork> refused = Map.of(
                "Invalid username or password",
                receive(application("guess"), secure.formatted("mistyped", trust) + " emits Tick", ""),
                "not trusted",
                receive(application("wary"), secure.formatted(KafkaBroker.PASSWORD, "tls = true") + " emits Tick", ""));

        receive(network, secure.formatted(KafkaBroker.PASSWORD, trust) + " emits Tick", "");
        sender(secure.formatted(KafkaBroker.PASSWORD, trust)).send(0, 1, 2);

        Await.equal(() -> network.column("n"), numbers(0, 3));
        refused.forEach((reason, application) -> {
            awaitStatus(application, "in", reason);
            assertThat(application.kept).isEmpty();
            assertThat(application.log.toString()).doesNotContain("mistyped", KafkaBroker.PASSWORD);
        });
    }

    @Test
    void aClientCertificateAndScram() throws Exception {
        topic = broker.newTopic("scram", 1);
        Certificates certificates = new Certificates(folder);
        try (Admin admin = broker.admin()) {
            ScramCredentialInfo scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
            admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion("ann", scram, "a \"b\" \\;")))
                    .all()
                    .get();
        }
        String secure = "kafka(servers = \"%s\", topic = \"" + topic + "\", %s, %s)";
        String logIn = "mechanism = 'SCRAM-SHA-512', user = ann, password = 'a \"b\" \\\\;'";

        sender(secure.formatted(broker.certificateServers(), certificates.trustSetting(), certificates.keySettings()))
                .send(0, 1);
        receive(
                network,
                secure.formatted(broker.secureServers(), certificates.trustSetting(), logIn) + " emits Tick",
                "");

        Await.equal(() -> network.column("n"), numbers(0, 2));
    }

    @Test
    void settingsThatCannotWorkFailTheDeployment() {
        topic = "unused";
        assertRefused("adapter in: " + kafka(", key = id") + " emits Tick", "Tick has no property 'id'");
        assertRefused("adapter in: " + kafka(", user = ann") + " emits Tick", "both 'user' and 'password'");
        assertRefused(
                "adapter in: " + kafka(", client = [\"enable.auto.commit=true\"]") + " emits Tick", "sets itself");
        assertRefused(FEED + "adapter out: " + kafka(", client = [\"linger.ms=soon\"]") + "\nfeed -> out", "linger.ms");
        topic = "two words";
        assertRefused("adapter in: " + kafka("") + " emits Tick", "'two words' cannot be a topic");
    }
}
