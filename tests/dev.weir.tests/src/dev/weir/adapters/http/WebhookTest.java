package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.weir.Await;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.Certificates;
import dev.weir.latency.Stalls;
import dev.weir.network.Exchange;
import dev.weir.network.TestNetwork;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The receiver is the JDK's own HTTP server, or another application. */
class WebhookTest extends AdapterTestBase {
    private record Received(String key, String body) {}

    private final List<Received> received = new CopyOnWriteArrayList<>();

    /** The statuses to answer with, and 200 after them. */
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();

    private HttpServer receiver;

    private int startReceiver(int port) throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        receiver.createContext("/hook", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            received.add(new Received(exchange.getRequestHeaders().getFirst("Idempotency-Key"), body));
            exchange.sendResponseHeaders(statuses.isEmpty() ? 200 : statuses.remove(), 0);
            exchange.getResponseBody().write("{\"score\":7}".getBytes(UTF_8));
            exchange.close();
        });
        receiver.start();
        return receiver.getAddress().getPort();
    }

    @AfterEach
    void stopReceiver() {
        stopApplications();
        if (receiver != null) {
            receiver.stop(0);
        }
    }

    private void postTo(int port, String settings) {
        network.deploy(FEED + """
                adapter hook: http(url = "http://127.0.0.1:%d/hook"%s) emits Score, DeadLetter
                pojo sink: Sink
                feed -> hook -> sink""".formatted(port, settings), """
                create schema Score(n long, score int);
                create schema DeadLetter(reason string, text string);""");
    }

    @Test
    void aResponseComesBackAsAnEventWithItsRequestsProperties() throws IOException {
        postTo(startReceiver(0), "");

        network.send(5);

        Await.equal(network.kept::toString, "[Score{n=5, score=7}]");
        assertThat(received).extracting(Received::body).containsExactly("{\"key\":\"k5\",\"n\":5}");
    }

    @Test
    void aReceiverThatStopsMidStreamAndStartsAgainMissesNothing() throws IOException {
        int port = startReceiver(0);
        postTo(port, "");
        network.send(LongStream.range(0, 20).toArray());
        Await.value(received::size, size -> size >= 5);

        receiver.stop(0);
        network.send(LongStream.range(20, 40).toArray());
        Await.value(() -> network.node("hook").detail(), detail -> detail.contains("retrying"));
        startReceiver(port);

        Await.equal(network.kept::size, 40);
        assertThat(received.stream().distinct().map(request -> request.body().replaceAll(".*:|}", "")))
                .containsExactlyElementsOf(
                        LongStream.range(0, 40).mapToObj(String::valueOf).toList());
    }

    @Test
    void aPassingFailureIsRetriedAndARefusalIsADeadLetter() throws IOException {
        statuses.addAll(List.of(503, 429, 200, 422, 500, 500, 500));
        postTo(startReceiver(0), ", attempts = 3");

        network.send(1, 2, 3, 4);

        Await.equal(network.kept::size, 4);
        assertThat(received.subList(0, 3)).containsOnly(received.getFirst());
        assertThat(network.kept)
                .extracting(Object::toString)
                .satisfiesExactly(
                        event -> assertThat(event).startsWith("Score{n=1"),
                        event -> assertThat(event).contains("status 422", "\"n\":2"),
                        event -> assertThat(event).contains("status 500", "\"n\":3"),
                        event -> assertThat(event).startsWith("Score{n=4"));
    }

    @Test
    void responsesThatTheRulesCannotTakeYetHoldTheWebhookBack() {
        TestNetwork peer = receive(application("peer"), "http(port = 0) emits Tick", "");
        holdSinkAt(0);
        network.deploy(
                FEED + """
                adapter hook: http(url = "http://127.0.0.1:%d/", capacity = 20) emits Receipt
                pojo sink: Sink
                feed -> hook -> sink""".formatted(TestNetwork.portOf(peer.node("in"))),
                "create schema Receipt(n long, accepted int);");

        network.send(LongStream.range(0, 35).toArray());

        Await.value(peer.kept::size, size -> size >= 20);
        assertThat(peer.kept.size()).isLessThan(23);
        release();
        Await.equal(() -> network.column("n"), numbers(0, 35));
    }

    @Test
    void rulesThatWaitForRoomInTheQueueStillGetEveryResponse() {
        TestNetwork peer = receive(application("peer"), "http(port = 0) emits Tick", "");
        network.deploy(FEED + """
                processor rules: "rules.epl"
                adapter hook: http(url = "http://127.0.0.1:%d/", capacity = 2) emits Receipt
                pojo sink: Sink
                feed -> rules
                rules[ask] -> hook -> rules
                rules[answered] -> sink""".formatted(TestNetwork.portOf(peer.node("in"))), """
                create schema Receipt(n long, accepted int);
                @Name('ask') select * from Tick;
                @Name('answered') select * from Receipt;""");

        network.send(0, 1, 2, 3, 4, 5, 6);

        Await.equal(() -> network.column("n"), numbers(0, 7));
    }

    @Test
    void stoppingSendsWhatIsQueuedOrSaysHowMuchIsLeft() throws IOException {
        int port = startReceiver(0);
        postTo(port, ", timeout = 60 sec");
        network.send(1, 2, 3);

        postTo(port, ", timeout = 50 ms");
        assertThat(received).hasSize(3);

        statuses.addAll(Collections.nCopies(1000, 503));
        network.send(4, 5, 6);
        Await.value(received::size, size -> size > 3);
        network.close();
        assertThat(network.log.toString()).contains("2 more events not sent").doesNotContain("/hook");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "binary"})
    void batchesOfEachFormatReachAnotherApplicationOverMutualTls(String format) throws Exception {
        Certificates certificates = new Certificates(folder);
        String secure =
                "authorization = \"Basic YTpi\", " + certificates.keySettings() + ", " + certificates.trustSetting();
        network.deploy(
                "adapter feed: http(port = 0, %s) emits Tick\npojo sink: Sink\nfeed -> sink".formatted(secure), "");
        String url = "https://127.0.0.1:" + TestNetwork.portOf(network.node("feed"));

        try (TestNetwork sender = new TestNetwork(folder, "sender", new Exchange(), new Stalls(), List.of())) {
            sender.deploy(
                    FEED
                            + "adapter hook: http(url = \"%s\", batch = 500, format = %s, %s)\nfeed -> hook"
                                    .formatted(url, format, secure),
                    "");
            sender.send(LongStream.range(0, 1200).toArray());

            Await.equal(
                    () -> network.column("n"), LongStream.range(0, 1200).boxed().toList());
        }
    }
}
