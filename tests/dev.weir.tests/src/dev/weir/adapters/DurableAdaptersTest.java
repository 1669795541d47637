package dev.weir.adapters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.weir.Await;
import dev.weir.Ports;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.adapters.mqtt.Mosquitto;
import dev.weir.latency.Stalls;
import dev.weir.network.DurableTestBase;
import dev.weir.network.Exchange;
import dev.weir.network.TestNetwork;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** What the networked adapters do for a durable application: receipts on the way in, and numbers on the way out. */
class DurableAdaptersTest extends DurableTestBase {
    private void receiveFrom(String adapter) {
        network.deploy(HEADER + "adapter in: %s emits Tick\npojo sink: Sink\nin -> sink".formatted(adapter), "");
    }

    private void sendTo(String adapter) {
        network.deploy(HEADER + TestNetwork.FEED + "adapter out: %s\nfeed -> out".formatted(adapter), "");
    }

    private static List<String> ticks(long from, long to) {
        return LongStream.range(from, to).mapToObj("{\"n\": %d}"::formatted).toList();
    }

    private static List<Long> numbers(long to) {
        return LongStream.range(0, to).boxed().toList();
    }

    private void fillDisk() {
        disk.capacity(disk.usedBytes());
    }

    private void awaitFullDisk() {
        Await.value(this::warnings, text -> text.contains("No space left"));
    }

    @Test
    void kafkaRecordsCountOnceEvenIfTheirCommitIsLost() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("durable", 1);
        receiveFrom("kafka(servers = \"%s\", topic = \"%2$s\", group = \"%2$s\")".formatted(broker.servers(), topic));
        broker.send(topic, ticks(0, 5));
        Await.equal(() -> broker.committed(topic), 5L);

        end(running -> running.powerLoss(new Random(1)));
        try (Admin admin = broker.admin()) {
            admin.deleteConsumerGroupOffsets(topic, Set.of(new TopicPartition(topic, 0)))
                    .all()
                    .get();
        }
        broker.send(topic, ticks(5, 8));
        network.recover();

        Await.equal(() -> broker.committed(topic), 8L);
        assertThat(delivered("n")).isEqualTo(numbers(8));
    }

    @Test
    void kafkaOffsetsWaitForAFullDisk() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("full", 1);
        receiveFrom("kafka(servers = \"%s\", topic = \"%2$s\", group = \"%2$s\")".formatted(broker.servers(), topic));
        broker.send(topic, ticks(0, 2));
        Await.equal(() -> broker.committed(topic), 2L);

        fillDisk();
        broker.send(topic, ticks(2, 6));
        awaitFullDisk();
        assertThat(broker.committed(topic)).isEqualTo(2);
        disk.capacity(Long.MAX_VALUE);

        Await.equal(() -> broker.committed(topic), 6L);
        assertThat(delivered("n")).isEqualTo(numbers(6));
    }

    @Test
    void anMqttMessageThatNeverReachedTheDiskComesAgain() throws Exception {
        try (Mosquitto broker = new Mosquitto(folder)) {
            receiveFrom("mqtt(port = %d, topic = ticks)".formatted(broker.port()));
            Await.value(() -> network.node("in").detail(), detail -> detail.contains("subscribed"));
            fillDisk();
            broker.publish("ticks", ticks(0, 3).toArray(String[]::new));
            awaitFullDisk();

            end(running -> running.powerLoss(new Random(1)));
            disk.capacity(Long.MAX_VALUE);
            network.recover();

            Await.equal(delivered::size, 3);
            assertThat(delivered("n")).isEqualTo(numbers(3));
        }
    }

    @Test
    void aPostIsOnDiskWhenItIsAnsweredAndRefusedWhileTheDiskIsFull() throws Exception {
        receiveFrom("http(port = 0)");
        assertThat(post(0)).startsWith("200");
        crash();

        fillDisk();
        assertThat(post(-1)).startsWith("503").contains("No space left");
        disk.capacity(Long.MAX_VALUE);

        Await.value(this::warnings, text -> text.contains("can be written again"));
        assertThat(post(1)).as(this::warnings).startsWith("200");
        assertThat(delivered("n")).isEqualTo(numbers(2));
    }

    private String post(long n) {
        URI url = URI.create("http://127.0.0.1:" + TestNetwork.portOf(network.node("in")));
        HttpRequest request = HttpRequest.newBuilder(url)
                .POST(HttpRequest.BodyPublishers.ofString(ticks(n, n + 1).getFirst()))
                .build();
        try (HttpClient client = HttpClient.newHttpClient()) {
            HttpResponse<String> response = client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                    .join();
            return response.statusCode() + " " + response.body();
        }
    }

    @Test
    void kafkaRecordsHaveTheirNumberInAHeader() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("numbered", 1);
        sendTo("kafka(servers = \"%s\", topic = \"%s\")".formatted(broker.servers(), topic));
        network.send(10, 20);
        crash();
        network.send(30);

        Await.equal(
                () -> broker.read(topic, 3).stream()
                        .map(record -> new String(
                                        record.headers()
                                                .lastHeader("weir-sequence")
                                                .value(),
                                        UTF_8)
                                + record.value().replaceAll(".*\"", ""))
                        .distinct()
                        .toList(),
                List.of("1:10}", "2:20}", "3:30}"));
    }

    @Test
    void aWebhookThatWasFailingAtTheCrashSendsTheSameRequestsAfterIt() throws IOException {
        List<String> requests = new CopyOnWriteArrayList<>();
        AtomicInteger status = new AtomicInteger(503);
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            Headers headers = exchange.getRequestHeaders();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            requests.add(headers.getFirst("Weir-Sequence") + " " + body + " " + headers.getFirst("Idempotency-Key"));
            exchange.sendResponseHeaders(status.get(), -1);
            exchange.close();
        });
        receiver.start();
        try {
            sendTo("http(url = \"http://127.0.0.1:%d/\", timeout = 500 ms)"
                    .formatted(receiver.getAddress().getPort()));
            network.send(7, 14);
            Await.until(() -> !requests.isEmpty());

            end(running -> running.powerLoss(new Random(1)));
            status.set(200);
            network.recover();

            assertThat(Await.value(() -> requests.stream().distinct().toList(), all -> all.size() >= 2))
                    .satisfiesExactly(
                            request -> assertThat(request).startsWith("1 {\"key\":\"k0\",\"n\":7}"),
                            request -> assertThat(request).startsWith("2 {\"key\":\"k0\",\"n\":14}"));
        } finally {
            receiver.stop(0);
        }
    }

    @Test
    void tcpAndMqttAddTheNumberAsAProperty() throws Exception {
        try (ServerSocket receiver = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Mosquitto broker = new Mosquitto(folder)) {
            List<String> messages = broker.subscribe("#");
            network.deploy(HEADER + TestNetwork.FEED + """
                    adapter lines: tcp(port = %d)
                    adapter renamed: mqtt(port = %d, topic = renamed, sequence = seq)
                    adapter plain: mqtt(port = %2$d, topic = plain, sequence = "")
                    feed -> lines
                    feed -> renamed
                    feed -> plain""".formatted(receiver.getLocalPort(), broker.port()), "");

            network.send(7);

            try (Socket socket = receiver.accept()) {
                assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                        .isEqualTo("{\"key\":\"k0\",\"n\":7,\"weirSequence\":1}");
            }
            assertThat(Await.value(() -> List.copyOf(messages), all -> all.size() == 2))
                    .containsExactlyInAnyOrder(
                            "renamed {\"key\":\"k0\",\"n\":7,\"seq\":1}", "plain {\"key\":\"k0\",\"n\":7}");
        }
    }

    @Test
    void liveRecordsOutlastARestartAndACrash() throws IOException {
        int port = Ports.free();
        sendTo("live(port = %d, key = key)".formatted(port));
        network.send(1, 2, 8);
        restart();
        network.send(3, 9);
        crash();

        try (TestNetwork mirror = new TestNetwork(folder, "mirror", new Exchange(), new Stalls(), List.of())) {
            mirror.deploy(
                    "adapter in: live(port = %d) emits Numbered\npojo sink: Sink\nin -> sink".formatted(port),
                    "create schema Numbered(key string, n long, weirSequence long);");

            Await.equal(
                    () -> List.copyOf(mirror.kept).stream()
                            .collect(toMap(
                                    row -> row.getString("key"),
                                    row -> row.getLong("n") + " #" + row.getLong("weirSequence"),
                                    (old, latest) -> latest)),
                    Map.of("k1", "8 #3", "k2", "9 #5", "k3", "3 #4"));
        }
    }
}
