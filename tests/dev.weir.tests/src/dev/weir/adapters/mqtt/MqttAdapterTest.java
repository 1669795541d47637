package dev.weir.adapters.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.Certificates;
import dev.weir.network.TestNetwork;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MqttAdapterTest extends AdapterTestBase {
    private Mosquitto broker;

    @BeforeEach
    void startBroker() throws Exception {
        broker = new Mosquitto(folder);
    }

    @AfterEach
    void stopBroker() throws Exception {
        stopApplications();
        broker.close();
    }

    private String mqtt(String topic, String settings) {
        return "mqtt(port = %d, topic = \"%s\"%s)".formatted(broker.port(), topic, settings);
    }

    private static TestNetwork subscribe(TestNetwork receiver, String adapter, String rules) {
        awaitStatus(receive(receiver, adapter, rules), "in", "subscribed to");
        return receiver;
    }

    private static List<Long> withoutRepeats(TestNetwork receiver) {
        return receiver.column("n").stream().distinct().toList();
    }

    @ParameterizedTest
    @CsvSource({"json, 1", "csv, 1", "binary, 1", "json, 0"})
    void oneApplicationsOutputIsAnothersInput(String format, int qos) {
        String adapter = mqtt("ticks/{key}", ", format = %s, qos = %d".formatted(format, qos));
        subscribe(network, adapter + " emits Tick", "");

        sender(adapter).send(LongStream.range(0, 500).toArray());

        assertThat(awaitEvents(network, 500))
                .isEqualTo(numbers(0, 500).stream()
                        .map(n -> "Tick{key=k%d, n=%d}".formatted(n % 7, n))
                        .toList());
    }

    @Test
    void wildcardsPickTheTopicsAndNamedLevelsFillProperties() throws Exception {
        subscribe(
                network,
                "mqtt(port = %d, topic = [\"plant/+/{key}/count\", \"alarms/{code}/#\"], format = csv) emits Tick, Alarm"
                        .formatted(broker.port()),
                "create schema Alarm(code int, text string);");

        broker.publish("plant/north/press/count", "7");
        broker.publish("plant/north/press/speed", "8");
        broker.publish("alarms/12/north/press", "too hot");

        assertThat(awaitEvents(network, 2)).containsExactly("Tick{key=press, n=7}", "Alarm{code=12, text=too hot}");
    }

    @Test
    void aMessageMayHoldSeveralLinesOfJson() throws Exception {
        subscribe(network, mqtt("ticks", "") + " emits Tick, DeadLetter", "create schema DeadLetter(text string);");

        broker.publish("ticks", "{\"n\": 1}\r\n{\"n\": oops}\n\n{\"n\": 2}\n");
        broker.publish("ticks", "{\"key\":\n{},\n\"n\": 3\n}");

        assertThat(awaitEvents(network, 4))
                .containsExactly(
                        "Tick{key=null, n=1}",
                        "DeadLetter{text={\"n\": oops}}",
                        "Tick{key=null, n=2}",
                        "Tick{key={}, n=3}");
    }

    @Test
    void aMessageMayHoldSeveralRowsOfCsvUnderAHeaderOfItsOwn() throws Exception {
        subscribe(
                network,
                mqtt("ticks", ", format = csv") + " emits Tick, DeadLetter",
                "create schema DeadLetter(text string);");

        broker.publish("ticks", "n,key\r\n1,5\" disk\r\nmany,b\r\n2,\"c\n\nd\"\r\n");
        broker.publish("ticks", "e,3\n\nf,4");

        assertThat(awaitEvents(network, 5))
                .containsExactly(
                        "Tick{key=5\" disk, n=1}",
                        "DeadLetter{text=many,b}",
                        "Tick{key=c\n\nd, n=2}",
                        "Tick{key=e, n=3}",
                        "Tick{key=f, n=4}");
    }

    @Test
    void aValueStaysWithinItsLevelOfTheTopic() throws Exception {
        List<String> messages = broker.subscribe("#");

        sender(mqtt("{key}/n", ", format = csv")).application.send("Tick", List.of(Map.of("key", "$a/+#\0é", "n", 1L)));

        Await.equal(() -> List.copyOf(messages), List.of("%24a%2F%2B%23%00é/n 1"));
    }

    @Test
    void aRetainedMessageReachesALaterSubscriber() {
        sender(mqtt("last", ", retain = true")).send(1, 2);

        subscribe(network, mqtt("last", "") + " emits Tick", "");

        assertThat(awaitEvents(network, 1)).containsExactly("Tick{key=k2, n=2}");
    }

    @Test
    void aBrokerThatStopsMidStreamCostsNoEvent() throws Exception {
        subscribe(network, mqtt("ticks", "") + " emits Tick", "");
        TestNetwork sender = sender(mqtt("ticks", ""));
        CompletableFuture<Void> enough = new CompletableFuture<>();
        CompletableFuture<Long> sent = stream(sender, enough);
        awaitEvents(network, 200);

        broker.stop();
        awaitStatus(sender, "out", "cannot reach");
        awaitStatus(network, "in", "cannot reach");
        enough.complete(null);
        assertThat(sent).isNotDone();
        broker.start();

        Await.equal(() -> withoutRepeats(network), numbers(0, sent.join()));
    }

    @Test
    void whatIsNotProcessedWhenTheApplicationStopsComesAgain() throws Exception {
        String input = mqtt("ticks", ", clientId = plant") + " emits Tick";
        TestNetwork blocked = application("blocked");
        blocked.deploy("""
                adapter in: %s
                adapter out: mqtt(port = %d, topic = out, user = nobody, %s)
                in -> out""".formatted(input, broker.securePort(), new Certificates(folder).trustSetting()), "");
        awaitStatus(blocked, "in", "subscribed to");
        broker.publish("ticks", "{\"n\": 0}", "{\"n\": 1}");
        awaitStatus(blocked, "out", "cannot reach");
        blocked.close();
        broker.publish("ticks", "{\"n\": 2}");

        subscribe(network, input, "");

        Await.equal(() -> network.column("n"), numbers(0, 3));
    }

    @Test
    void whatCannotBeReadIsADeadLetterAndTheRestFlowOn() throws Exception {
        subscribe(network, mqtt("ticks/{n}", "") + " emits Tick, DeadLetter", DEAD_LETTERS);

        broker.publish("ticks/1", "{\"key\": ", "x".repeat(17 << 20), "{\"key\": \"" + "y".repeat(15 << 20) + "\"}");
        broker.publish("ticks/two", "{}");
        broker.publish("ticks/3", "{}");

        assertThat(awaitEvents(network, 5))
                .satisfiesExactly(
                        event -> assertThat(event)
                                .startsWith("DeadLetter{source=ticks/1")
                                .endsWith("text={\"key\": }"),
                        event -> assertThat(event).contains("16 MiB"),
                        event -> assertThat(event.length()).isGreaterThan(15 << 20),
                        event -> assertThat(event).contains("source=ticks/two", "property 'n'"),
                        event -> assertThat(event).isEqualTo("Tick{key=null, n=3}"));
    }

    @Test
    void aRedeploymentEndsTheSubscriptionsThatItDrops() throws Exception {
        subscribe(network, mqtt("old", "") + " emits Tick", "");
        subscribe(network, mqtt("new", "") + " emits Tick", "");

        broker.publish("old", "{\"n\": 1}");
        broker.publish("new", "{\"n\": 2}");

        Await.equal(() -> network.column("n"), List.of(2L));
        assertThat(network.status().faults()).isEmpty();
        assertThat(folder.resolve("data/test/in.mqtt")).hasContent("weir-mqtt 1\nnew");
    }

    @Test
    void tlsAndALogIn() throws Exception {
        String trust = new Certificates(folder).trustSetting();
        String secure = "mqtt(port = %d, topic = secure, user = %s, password = \"%%s\", %%s)"
                .formatted(broker.securePort(), Mosquitto.USER);
        TestNetwork guess = receive(application("guess"), secure.formatted("mistyped", trust) + " emits Tick", "");
        TestNetwork wary =
                receive(application("wary"), secure.formatted(Mosquitto.PASSWORD, "tls = true") + " emits Tick", "");
        TestNetwork misnamed = receive(
                application("misnamed"),
                secure.formatted(Mosquitto.PASSWORD, trust + ", host = localhost") + " emits Tick",
                "");

        subscribe(network, secure.formatted(Mosquitto.PASSWORD, trust) + " emits Tick", "");
        sender(secure.formatted(Mosquitto.PASSWORD, trust)).send(0, 1, 2);

        Await.equal(() -> network.column("n"), numbers(0, 3));
        awaitStatus(guess, "in", "Not authorized");
        awaitStatus(wary, "in", "not trusted");
        awaitStatus(misnamed, "in", "No name matching localhost");
    }

    @Test
    void aClientCertificate() throws Exception {
        Certificates certificates = new Certificates(folder);
        String mqtt = "mqtt(port = %d, topic = secure, %s%%s) emits Tick"
                .formatted(broker.certificatePort(), certificates.trustSetting());
        TestNetwork stranger = receive(application("stranger"), mqtt.formatted(""), "");

        subscribe(network, mqtt.formatted(", " + certificates.keySettings()), "");
        broker.publish("secure", "{\"n\": 1}");

        Await.equal(() -> network.column("n"), List.of(1L));
        awaitStatus(stranger, "in", "cannot reach");
    }

    @Test
    void aSharedSubscriptionGivesEachMessageToOneClient() {
        String member = mqtt("$share/workers/ticks/{key}", "") + " emits Tick";
        subscribe(network, member, "");
        TestNetwork second = subscribe(application("second"), member, "");

        sender(mqtt("ticks/{key}", "")).send(LongStream.range(0, 20).toArray());

        Await.equal(() -> network.kept.size() + second.kept.size(), 20);
        assertThat(network.column("n")).isNotEmpty().doesNotContainAnyElementsOf(second.column("n"));
    }

    @Test
    void settingsThatCannotWorkFailTheDeployment() {
        assertRefused("adapter in: " + mqtt("a/#/b", "") + " emits Tick", "# the whole last one");
        assertRefused("adapter in: " + mqtt("a/{id}", "") + " emits Tick", "Tick has no property 'id'");
        assertRefused("adapter in: " + mqtt("a", ", host = \"tcp://x:1\"") + " emits Tick", "an address alone");
        assertRefused(FEED + "adapter out: " + mqtt("a/+", "") + "\nfeed -> out", "without + or #");
    }
}
