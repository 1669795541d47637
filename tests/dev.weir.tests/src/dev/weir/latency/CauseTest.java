package dev.weir.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.Row;
import dev.weir.api.admin.StatementCounters;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.Origin;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Cause.Kind;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.Trace;
import dev.weir.network.Exchange;
import dev.weir.network.TestNetwork;
import dev.weir.network.pojos.Script;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants each cause, under the real Flight Recorder. Its events come late, so all are planted before any is read. */
class CauseTest {
    private static final String DIRECT = TestNetwork.FEED + "pojo sink: Sink\nfeed -> sink";
    private static final long HOLD_MS = 150;
    private static final Stalls STALLS = new Stalls();
    private static final int ATTEMPTS = 10;
    private static final Map<String, TestNetwork> PLANTED = new HashMap<>();
    private static final Map<String, long[]> EVENTS = new HashMap<>();
    private static StallRecorder recorder;

    @TempDir
    static Path folder;

    @BeforeAll
    static void plantCauses() throws Exception {
        recorder = new StallRecorder(STALLS);
        plant("sleep", DIRECT, "", (event, origin, emitter) -> Thread.sleep(HOLD_MS), 1);
        plant("lock", DIRECT, "", CauseTest::contend, 1);
        plant("write", DIRECT, "", CauseTest::writeToSlowReader, 1);
        plant("collection", DIRECT, "", CauseTest::collect, 1, 2, 3);
        plant("safepoint", DIRECT, "", CauseTest::dumpThreads, 1, 2, 3);
        String relayed = TestNetwork.FEED + "pojo relay: Relay(script = keep) emits Tick\n"
                + "adapter out: file(path = \"out.jsonl\")\nfeed -> relay -> out";
        plant("behind", relayed, "", CauseTest::napAndPassOn);
        sendInOneRead();
        String queued = TestNetwork.FEED + "channel queue(capacity = 1)\npojo sink: Sink\nfeed -> queue -> sink";
        plant(
                "queue",
                queued,
                "",
                (event, origin, emitter) -> Thread.sleep(event.getLong("n") == 1 ? HOLD_MS : 0),
                1,
                2,
                3,
                4);
        String rules = IntStream.range(0, 400)
                .mapToObj(i -> "@Name('s%d') select n from Tick where %s = %1$d;"
                        .formatted(i, i == 234 ? "Functions.churn(400) * 0" : "n + 0"))
                .collect(Collectors.joining("\n"));
        String processed = TestNetwork.FEED + "processor rules: \"rules.epl\"\npojo sink: Sink\nfeed -> rules -> sink";
        plant("work", processed, rules, (event, origin, emitter) -> {}, 399, 399);
        // Waits shorter than any threshold leave no record.
        plant(
                "unexplained",
                DIRECT,
                "",
                (event, origin, emitter) -> LockSupport.parkNanos(2_000_000),
                1,
                2,
                3,
                4,
                5,
                6,
                7,
                8);
        awaitEvidence();
    }

    private static void sendInOneRead() throws IOException {
        PLANTED.get("behind").application.latency().reset();
        try (Socket socket = PLANTED.get("behind").connect()) {
            TestNetwork.write(socket, 1, 2, 3);
            Await.equal(() -> report("behind").traces().size(), 6);
        }
    }

    private static void awaitEvidence() {
        long plantedNs = System.nanoTime();
        Await.equal(() -> STALLS.areKnownUntil(plantedNs), true);
    }

    private static void plant(String name, String text, String rules, Script script, long... numbers) {
        TestNetwork network = new TestNetwork(folder, name, new Exchange(), STALLS, List.of());
        PLANTED.put(name, network);
        network.script("keep", script);
        network.deploy(text, rules);
        network.application.latency().setMode(LatencyMode.FULL);
        EVENTS.put(name, numbers);
        network.send(numbers);
    }

    @AfterAll
    static void stop() {
        PLANTED.values().forEach(TestNetwork::close);
        recorder.close();
    }

    private static void contend(Row event, Origin origin, Emitter emitter) throws InterruptedException {
        StringBuilder monitor = new StringBuilder();
        CountDownLatch held = new CountDownLatch(1);
        Thread.ofPlatform().name("holder").start(() -> {
            synchronized (monitor) {
                held.countDown();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(3 * HOLD_MS));
            }
        });
        held.await();
        synchronized (monitor) {
            monitor.append("got it");
        }
    }

    private static void writeToSlowReader(Row event, Origin origin, Emitter emitter) throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket writer = new Socket(listener.getInetAddress(), listener.getLocalPort());
                Socket reader = listener.accept()) {
            CompletableFuture.delayedExecutor(3 * HOLD_MS, TimeUnit.MILLISECONDS)
                    .execute(new FutureTask<>(
                            () -> reader.getInputStream().transferTo(OutputStream.nullOutputStream())));
            byte[] block = new byte[1 << 16];
            for (int i = 0; i < 256; i++) {
                writer.getOutputStream().write(block);
            }
        }
    }

    private static void collect(Row event, Origin origin, Emitter emitter) {
        System.gc();
    }

    /** Finding who owns each lock walks the heap, with every thread stopped. */
    private static void dumpThreads(Row event, Origin origin, Emitter emitter) {
        ManagementFactory.getThreadMXBean().dumpAllThreads(true, true, 1);
    }

    private static void napAndPassOn(Row event, Origin origin, Emitter emitter) throws InterruptedException {
        if (event.getLong("n") == 1) {
            Thread.sleep(HOLD_MS);
        }
        emitter.emit(event);
    }

    private static List<Cause> causes(String name) {
        return report(name).traces().stream()
                .map(Trace::cause)
                .filter(Objects::nonNull)
                .toList();
    }

    private static LatencyReport report(String name) {
        return PLANTED.get(name).application.latency().report();
    }

    private static Cause blamed(String name, Kind kind, String node) {
        return blamed(name, cause -> cause.kind() == kind && node.equals(cause.node()));
    }

    /** A busy machine can hold the thread up for longer than the planted cause does, so that may be planted again. */
    private static Cause blamed(String name, Predicate<Cause> planted) {
        for (int attempt = 1; attempt < ATTEMPTS && causes(name).stream().noneMatch(planted); attempt++) {
            PLANTED.get(name).application.latency().reset();
            PLANTED.get(name).send(EVENTS.get(name));
            awaitEvidence();
        }
        assertThat(causes(name)).anyMatch(planted);
        return causes(name).stream().filter(planted).findFirst().orElseThrow();
    }

    @Test
    void aSleepingPojo() {
        assertThat(blamed("sleep", Kind.SLEEP, "sink").stack()).anyMatch(frame -> frame.contains("Sink.onEvent"));
    }

    @Test
    void eventsBehindASleepingPojoBlameItAndNotTheAdapterInWhichTheyWaited() throws IOException {
        String expected = "sleep in relay: Thread.sleep, while this event waited in feed";
        for (int attempt = 1; attempt < ATTEMPTS && !causesBehind().stream().allMatch(expected::equals); attempt++) {
            sendInOneRead();
            awaitEvidence();
        }
        assertThat(causesBehind()).hasSize(4).containsOnly(expected);
    }

    private static List<String> causesBehind() {
        return report("behind").traces().stream()
                .filter(trace -> !"1".equals(trace.event().get("n")))
                .map(trace -> String.valueOf(trace.cause()))
                .toList();
    }

    @Test
    void aSafepoint() {
        assertThat(blamed("safepoint", Kind.SAFEPOINT, "sink").detail())
                .isIn("ThreadDump", "waiting for every thread to stop");
    }

    @Test
    void aContendedLockAndItsHolder() {
        assertThat(blamed("lock", Kind.LOCK, "sink").detail())
                .isEqualTo("waiting for the lock of a java.lang.StringBuilder, held by holder");
    }

    @Test
    void aBlockedWrite() {
        assertThat(blamed("write", Kind.IO, "sink").detail()).startsWith("writing to 127.0.0.1:");
    }

    @Test
    void aForcedCollection() {
        blamed("collection", Kind.COLLECTION, "sink");
        assertThat(report("collection").pauses()).isNotEmpty();
    }

    @Test
    void aFullChannel() {
        blamed("queue", Kind.QUEUE, "queue");
        assertThat(causes("queue"))
                .extracting(Cause::detail)
                .contains("behind other events in queue, whose thread was held in sink: Thread.sleep");
    }

    @Test
    void aCostlyFunctionInOneStatementAmongFourHundred() {
        assertThat(blamed("work", cause -> cause.stack().toString().contains("Functions.churn")))
                .extracting(Cause::kind, Cause::node)
                .containsExactly(Kind.WORK, "rules");
        List<Hop> hops = report("work").traces().getFirst().hops();
        assertThat(Collections.max(hops, Comparator.comparingLong(Hop::durationNs))
                        .statement())
                .isEqualTo("s234");
        assertThat(hops.get(hops.size() - 2).statement())
                .as("the one that fired")
                .isEqualTo("s399");
        List<StatementCounters> statements = PLANTED.get("work").node("rules").statements();
        assertThat(Collections.max(statements, Comparator.comparingDouble(StatementCounters::timeShare))
                        .name())
                .isEqualTo("s234");
    }

    @Test
    void whatLeftNoRecordIsUnexplained() {
        blamed("unexplained", Kind.UNEXPLAINED, "sink");
    }
}
