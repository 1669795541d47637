package dev.weir.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RedeployTest extends NetworkTestBase {
    private static final String TOTAL = "@Name('total') select n, sum(n) as total from Tick having sum(n) > %d;\n";

    @Test
    void aNewThresholdKeepsTheWindowAndANewLengthResetsIt() {
        network.deploy(STRAIGHT, """
                @Name('threshold') select sum(n) as n from Tick#length(3) having sum(n) > 100;
                @Name('length') select -sum(n) as n from Tick#length(5) having count(*) = 1;
                @Name('gone') select n from Tick(n < 0);
                """);
        network.send(1, 2);
        Release next = network.compile(STRAIGHT, """
                @Name('threshold') select sum(n) as n from Tick#length(3) having sum(n) > 5;
                @Name('length') select -sum(n) as n from Tick#length(4) having count(*) = 1;
                @Name('new') select n from Tick(n < 0);
                """);
        StateChanges preview = network.application.preview(next);
        assertThat(network.happenings).as("a dry run starts nothing").containsExactly("start keep");

        StateChanges changes = network.deploy(next);
        network.send(4);
        assertThat(changes).isEqualTo(preview);
        assertThat(changes.kept()).contains("threshold");
        assertThat(List.of(changes.reset(), changes.added(), changes.removed()))
                .containsExactly(List.of("length"), List.of("new"), List.of("gone"));
        assertThat(network.column("n")).containsExactly(-1L, 7L, -4L);
    }

    @Test
    void anOpenPatternSurvives() {
        String rules = "@Name('pair') select a.n + b.n as n from pattern [every a=Tick(n < 10) -> b=Tick(n > 10)];";
        network.deploy(STRAIGHT, rules);
        network.send(1);
        network.deploy(STRAIGHT, rules + "@Name('more') select n from Tick(n < 0);");
        network.send(20);
        assertThat(network.column("n")).containsExactly(21L);
    }

    @Test
    void aHundredRedeploymentsUnderLoadLoseRepeatAndReorderNothing() throws Exception {
        AtomicLong received = new AtomicLong();
        network.script("check", (event, origin, emitter) -> {
            long n = received.incrementAndGet();
            if (event.getLong("n") != n || event.getLong("total") != n * (n + 1) / 2) {
                network.note("wrong: event " + n + " is " + event.toMap());
            }
        });
        String queued = FEED + """
                channel before(capacity = 64)
                processor rules: "rules.epl"
                channel after(capacity = 64)
                pojo sink: Sink(script = check)
                feed -> before -> rules -> after -> sink
                """;
        List<Release> releases = List.of(
                network.compile(queued, TOTAL.formatted(0)),
                network.compile(STRAIGHT.replace("Sink", "Sink(script = check)"), TOTAL.formatted(-1)));
        network.deploy(releases.getFirst());
        AtomicBoolean done = new AtomicBoolean();
        try (Socket socket = network.connect()) {
            FutureTask<Long> sender = new FutureTask<>(() -> {
                long sent = 0;
                for (; !done.get(); sent += 100) {
                    TestNetwork.write(
                            socket, LongStream.rangeClosed(sent + 1, sent + 100).toArray());
                }
                return sent;
            });
            new Thread(sender).start();
            for (int i = 1; i <= 100; i++) {
                long before = received.get();
                Await.value(received::get, count -> count > before);
                assertThat(network.deploy(releases.get(i % 2)).reset()).isEmpty();
            }
            done.set(true);
            Await.equal(received::get, sender.get());
        }
        assertThat(network.happenings).noneMatch(happening -> happening.startsWith("wrong"));
    }

    @Test
    void aFailureAtAnyStepLeavesTheOldVersionRunningOnItsConnection() throws IOException {
        network.deploy(STRAIGHT, TOTAL.formatted(0));
        try (Socket socket = network.connect();
                ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String silent = TOTAL.formatted(1_000);
            Map<String, Runnable> failures = new LinkedHashMap<>();
            failures.put(
                    "Cannot start sink: java.lang.IllegalStateException: not today",
                    () -> network.deploy(STRAIGHT.replace("Sink", "Sink(script = refuse)"), silent));
            failures.put(
                    "Cannot start feed: cannot listen on 127.0.0.1:" + taken.getLocalPort(),
                    () -> network.deploy(STRAIGHT.replace("port = 0", "port = " + taken.getLocalPort()), silent));
            failures.put(
                    "disk full",
                    () -> network.application.deploy(network.compile(STRAIGHT, silent), () -> {
                        throw new IllegalStateException("disk full");
                    }));
            int sent = 0;
            for (Map.Entry<String, Runnable> failure : failures.entrySet()) {
                assertThatThrownBy(failure.getValue()::run).hasMessageStartingWith(failure.getKey());
                TestNetwork.write(socket, 1);
                Await.equal(network.kept::size, ++sent);
            }
        }
        assertThat(network.column("total")).containsExactly(1L, 2L, 3L);
        assertThat(network.happenings.stream().filter(happening -> happening.startsWith("start")))
                .as("each new POJO was stopped again")
                .hasSize(1
                        + (int) network.happenings.stream()
                                .filter(h -> h.startsWith("stop"))
                                .count());
    }

    @Test
    void aChangedAdapterTakesOverItsPortOrGivesItBack() throws IOException {
        int port = Ports.free();
        network.deploy(STRAIGHT.replace("port = 0", "port = " + port), TOTAL.formatted(0));
        network.deploy(STRAIGHT.replace("port = 0", "format = csv, port = " + port), TOTAL.formatted(0));
        assertThatThrownBy(() ->
                        network.deploy(STRAIGHT.replace("port = 0", "stamp = key, port = " + port), TOTAL.formatted(0)))
                .hasMessage(
                        "Cannot start feed: 'stamp' must name a long property of the emitted events, and 'key' is none.");
        try (Socket socket = network.connect()) {
            socket.getOutputStream().write("a,5\n".getBytes(UTF_8));
            Await.equal(() -> network.column("n"), List.of(5L));
        }
    }
}
