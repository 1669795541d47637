package dev.weir.adapters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Ports;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.adapters.mqtt.Mosquitto;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.network.TestNetwork;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The settings that a reader's messages advise are there on each adapter that reads text. */
class SpellingsTest extends AdapterTestBase {
    private static final String SETTINGS =
            "format = csv, separator = ';', columns = 'amount, time', decimal = comma, dateOrder = dmy, zone = '+02:00'";
    private static final String ROW = "1.234;03/04/2026 12:00";

    private void listen(String adapter) {
        receive(network, adapter.formatted(SETTINGS) + " emits Sale", "create schema Sale(time long, amount double);");
    }

    private void assertRead() {
        long timeMs = Instant.parse("2026-04-03T10:00:00Z").toEpochMilli();
        assertThat(awaitEvents(network, 1)).containsExactly("Sale{time=" + timeMs + ", amount=1234.0}");
    }

    @Test
    void tcp() throws Exception {
        listen("tcp(port = 0, %s)");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), TestNetwork.portOf(network.node("in")))) {
            socket.getOutputStream().write(ROW.getBytes(UTF_8));
        }
        assertRead();
    }

    @Test
    void http() throws Exception {
        listen("http(port = 0, %s)");
        HttpRequest post = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + TestNetwork.portOf(network.node("in"))))
                .POST(HttpRequest.BodyPublishers.ofString(ROW))
                .build();
        try (HttpClient client = HttpClient.newHttpClient()) {
            assertThat(client.send(post, HttpResponse.BodyHandlers.ofString()).body())
                    .contains("\"accepted\":1");
        }
        assertRead();
    }

    @Test
    void kafka() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("sales", 1);
        broker.send(topic, List.of(ROW));
        listen("kafka(servers = \"%s\", topic = \"%2$s\", group = \"%2$s\", %%s)".formatted(broker.servers(), topic));
        assertRead();
    }

    @Test
    void mqtt() throws Exception {
        try (Mosquitto broker = new Mosquitto(folder)) {
            listen("mqtt(port = " + broker.port() + ", topic = sales, %s)");
            awaitStatus(network, "in", "subscribed");
            broker.publish("sales", ROW);
            assertRead();
        }
    }

    @Test
    void aBadValueFailsTheDeployment() throws Exception {
        int unused = Ports.free();
        for (String adapter : List.of(
                "tcp(port = 0",
                "http(port = 0",
                "kafka(topic = t, servers = '127.0.0.1:" + unused + "'",
                "mqtt(topic = t, port = " + unused)) {
            assertRefused("adapter in: " + adapter + ", zone = Mars) emits Tick", "zone must be a time zone");
        }
    }
}
