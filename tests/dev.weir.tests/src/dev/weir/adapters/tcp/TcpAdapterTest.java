package dev.weir.adapters.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Ports;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.Certificates;
import dev.weir.api.Row;
import dev.weir.api.admin.Fault;
import dev.weir.api.probe.EpochClock;
import dev.weir.latency.Stalls;
import dev.weir.network.Exchange;
import dev.weir.network.TestNetwork;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TcpAdapterTest extends AdapterTestBase {
    private void listen(TestNetwork receiver, String settings) {
        receiver.deploy("adapter feed: tcp(%s) emits Tick\npojo sink: Sink\nfeed -> sink".formatted(settings), "");
    }

    private void sendAndClose(String text) throws IOException {
        try (Socket socket = network.connect()) {
            socket.getOutputStream().write(text.getBytes(UTF_8));
            socket.shutdownOutput();
            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"binary", "json", "csv"})
    void oneApplicationsOutputIsAnothersInput(String format) {
        listen(network, "port = 0, format = " + format);
        List<Map<String, Object>> events = LongStream.range(0, 3_000)
                .mapToObj(n -> Map.<String, Object>of("key", n == 9 ? "é".repeat(100_000) : "a, \"b\"", "n", n))
                .toList();
        try (TestNetwork sender = new TestNetwork(folder, "sender", new Exchange(), new Stalls(), List.of())) {
            int port = TestNetwork.portOf(network.node("feed"));
            sender.deploy(FEED + "adapter out: tcp(port = %d, format = %s)\nfeed -> out".formatted(port, format), "");
            sender.application.send("Tick", events);
            Await.equal(network.kept::size, events.size());
        }
        assertThat(network.kept.stream().map(Row::toMap).toList()).isEqualTo(events);
    }

    @Test
    void aBadOrOversizedLineIsReportedAndTheRestFlowOn() throws IOException {
        listen(network, "port = 0");
        sendAndClose("\uFEFF{\"n\":1}\r\n\n{\"n\":\"many\"}\n" + "x".repeat(40 << 20) + "\n{\"n\":2}");
        assertThat(network.column("n")).containsExactly(1L, 2L);
        assertThat(network.status().faults())
                .extracting(Fault::message)
                .satisfiesExactly(
                        message -> assertThat(message).startsWith("127.0.0.1:").contains("many"),
                        message -> assertThat(message).contains("16 MiB"));
    }

    @Test
    void aDeadLetterHasTheLineAndTheReason() throws IOException {
        network.deploy(
                "adapter feed: tcp(port = 0) emits DeadLetter, Tick\npojo sink: Sink\nfeed -> sink", DEAD_LETTERS);
        sendAndClose("{\"n\":\"many\"}\r\n" + "[".repeat(5_000) + "\n{\"n\":2}\n");
        assertThat(awaitEvents(network, 3))
                .satisfiesExactly(
                        event -> assertThat(event).contains("source=127.0.0.1:").endsWith("text={\"n\":\"many\"}}"),
                        event -> assertThat(event).contains("nests more than"),
                        event -> assertThat(event).isEqualTo("Tick{key=null, n=2}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"binary", "csv"})
    void aReceiverThatStopsAndStartsAgainGetsWhatWasSentMeanwhile(String format) throws IOException {
        String tcp = "tcp(port = %d, format = %s)".formatted(Ports.free(), format);
        TestNetwork first = receive(application("first"), tcp + " emits Tick", "");
        TestNetwork sender = sender(tcp);
        sender.send(0, 1);
        awaitEvents(first, 2);

        first.close();
        awaitStatus(sender, "out", "has hung up");
        CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> sender.send(2, 3));
        awaitStatus(sender, "out", "cannot reach");
        assertThat(sending).isNotDone();
        receive(network, tcp + " emits Tick", "");

        Await.equal(() -> network.column("n"), numbers(2, 4));
    }

    @Test
    void overTlsEachSideChecksTheOther() throws Exception {
        Certificates certificates = new Certificates(folder);
        String both = certificates.keySettings() + ", " + certificates.trustSetting();
        listen(network, "port = 0, " + both);
        int port = TestNetwork.portOf(network.node("feed"));
        TestNetwork wary = sender("tcp(port = %d, tls = true)".formatted(port));
        TestNetwork stranger = sender("tcp(port = %d, %s)".formatted(port, certificates.trustSetting()));
        CompletableFuture.runAsync(() -> wary.send(-1), Thread::startVirtualThread);
        CompletableFuture.runAsync(() -> stranger.send(-2), Thread::startVirtualThread);
        awaitStatus(wary, "out", "not trusted");
        Await.value(network.log::toString, log -> log.contains("certificate chain"));

        sender("tcp(port = %d, %s)".formatted(port, both)).send(0, 1, 2);

        Await.equal(() -> network.column("n"), numbers(0, 3));
    }

    @Test
    void aSenderOfAnotherFormatIsDisconnectedWithTheReason() throws IOException {
        listen(network, "port = 0, format = binary");
        sendAndClose("{\"n\": 1, \"key\": \"text\"}\n");
        assertThat(Await.value(() -> network.status().faults(), faults -> !faults.isEmpty())
                        .getFirst()
                        .message())
                .contains("was disconnected");
    }

    @Test
    void stampsEachEventWithTheTimeOfItsRead() throws IOException {
        listen(network, "port = 0, stamp = n");
        long beforeNs = EpochClock.toEpochNs(System.nanoTime());
        sendAndClose("{}\n");
        assertThat(network.column("n").getFirst()).isBetween(beforeNs, EpochClock.toEpochNs(System.nanoTime()));
    }

    @Test
    void threadsShareTheSendersAndAStopReadsWhatTheyHaveSent() throws IOException {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        network.script("keep", (event, origin, emitter) -> {
            threads.add(Thread.currentThread());
            network.kept.add(event.retain());
        });
        listen(network, "port = 0, threads = 2");
        try (Socket first = network.connect();
                Socket second = network.connect()) {
            TestNetwork.write(first, 1);
            TestNetwork.write(second, 2);
            Await.equal(threads::size, 2);
            TestNetwork.write(first, 3);
            network.close();
        }
        assertThat(network.column("n")).containsExactlyInAnyOrder(1L, 2L, 3L);
    }

    @Test
    void turnsAwaySendersPastTheLimit() throws IOException {
        listen(network, "port = 0, maxConnections = 1");
        try (Socket first = network.connect();
                Socket second = network.connect()) {
            assertThat(second.getInputStream().read()).isEqualTo(-1);
            TestNetwork.write(first, 1);
            Await.equal(network.kept::size, 1);
        }
    }

    @Test
    void aRedeploymentMendsAnOutputThatIsBlocked() throws Exception {
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            network.deploy(FEED + "adapter out: tcp(port = %d)\nfeed -> out".formatted(reserved.getLocalPort()), "");
            CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> network.send(1));
            Await.value(() -> network.node("out").detail(), detail -> detail.contains("cannot reach"));
            listen(network, "port = 0");
            sending.get();
        }
        network.send(2);
        assertThat(network.column("n")).containsExactly(2L);
        assertThat(network.log).anyMatch(entry -> entry.message().contains("bytes unsent"));
    }

    @Test
    void anOutputHoldsEventsBackUntilItsReceiverIsThere() throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        // Bound but not listening: the port is this test's, and refuses connections.
        Socket reserved = new Socket();
        reserved.bind(new InetSocketAddress(loopback, 0));
        int port = reserved.getLocalPort();
        network.deploy(FEED + "adapter out: tcp(port = %d)\nfeed -> out".formatted(port), "");
        CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> network.send(1));
        Await.value(() -> network.node("out").detail(), detail -> detail.contains("cannot reach"));
        assertThat(sending).isNotDone();
        reserved.close();
        try (ServerSocket receiver = new ServerSocket(port, 1, loopback);
                Socket socket = receiver.accept()) {
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .isEqualTo("{\"key\":\"k1\",\"n\":1}");
            sending.get();
        }
    }
}
