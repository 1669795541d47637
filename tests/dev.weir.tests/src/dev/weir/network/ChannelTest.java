package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.admin.ConnectionStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.latency.Stalls;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelTest extends NetworkTestBase {
    private final CountDownLatch entered = new CountDownLatch(1);
    private final CountDownLatch released = new CountDownLatch(1);

    private void deploy(String settings, String script) {
        network.script("hold", (event, origin, emitter) -> {
            entered.countDown();
            released.await();
            network.kept.add(event.retain());
        });
        network.deploy(
                FEED + "channel c%s\npojo sink: Sink(script = %s)\nfeed -> c -> sink".formatted(settings, script), "");
    }

    @ParameterizedTest
    @CsvSource({"'', weir-test-feed-1", "(capacity = 8), weir-test-c-1"})
    void onlyAQueueChangesTheThread(String settings, String thread) throws IOException {
        network.script(
                "thread",
                (event, origin, emitter) -> network.note(Thread.currentThread().getName()));
        deploy(settings, "thread");
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1);
            Await.equal(() -> network.happenings, List.of("start thread", thread));
        }
    }

    @ParameterizedTest
    @CsvSource({"dropNewest, 0 1 2 3 4", "dropOldest, 0 7 8 9 10"})
    void aFullQueueDropsByItsPolicyAndCounts(String policy, String survivors) throws Exception {
        deploy("(capacity = 4, whenFull = " + policy + ")", "hold");
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 0);
            entered.await();
            TestNetwork.write(socket, LongStream.rangeClosed(1, 10).toArray());
            NodeStatus full = Await.value(() -> network.node("c"), channel -> channel.dropped() == 6);
            assertThat(List.of(full.queued(), full.capacity())).containsExactly(4, 4);
            released.countDown();
            Await.equal(
                    () -> network.column("n"),
                    Stream.of(survivors.split(" ")).map(Long::valueOf).toList());
        }
    }

    @Test
    void receiptsBehindABusyQueueShareTheirWaits() throws Exception {
        CompletableFuture<Graph> graph = new CompletableFuture<>();
        network.script("show", (event, origin, emitter) -> {
            graph.complete(((Passage) origin).graph());
            released.await();
        });
        deploy("(capacity = 4)", "show");
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 0);
            List<QueueReceipt> receipts = Stream.iterate(
                            QueueReceipt.DONE.next(graph.get()), last -> last.next(graph.join()))
                    .limit(100)
                    .toList();
            boolean early =
                    receipts.stream().anyMatch(receipt -> receipt.processed().isDone());
            released.countDown();
            receipts.getLast().await();

            assertThat(early).isFalse();
            assertThat(Set.copyOf(receipts)).hasSizeLessThanOrEqualTo(2);
        }
    }

    @Test
    void aFullQueueBlocksByDefaultAndSendWaitsForTheSink() {
        deploy("(capacity = 2)", "keep");
        network.send(LongStream.range(0, 2_000).toArray());
        assertThat(network.column("n"))
                .isEqualTo(LongStream.range(0, 2_000).boxed().toList());
        assertThat(network.node("c").dropped()).isZero();
        assertThat(network.status().connections())
                .containsExactly(new ConnectionStatus("feed", "c", 2_000), new ConnectionStatus("c", "sink", 2_000));
    }

    @Test
    void stoppingDrainsTheQueueBeforeThePojoStops() throws Exception {
        deploy("(capacity = 100)", "hold");
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, LongStream.range(0, 50).toArray());
            Await.equal(() -> network.node("c").in(), 50L);
            CompletableFuture<Void> stopping = CompletableFuture.runAsync(network::close);
            assertThat(socket.getInputStream().read())
                    .as("the adapter closes first")
                    .isEqualTo(-1);
            assertThat(network.happenings).containsExactly("start hold");
            released.countDown();
            stopping.get();
        }
        assertThat(network.kept).hasSize(50);
        assertThat(network.happenings).containsExactly("start hold", "stop hold");
    }

    @Test
    void partitionsRunOnSeveralThreadsAndKeepEachKeysOrderAndState() {
        Map<String, List<Long>> counts = new ConcurrentHashMap<>();
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        network.script("byKey", (event, origin, emitter) -> {
            threads.add(Thread.currentThread());
            assertThat(event.getLong("seen")).isEqualTo(event.getLong("n") / 7 + 1);
            counts.computeIfAbsent(event.getString("key"), key -> new ArrayList<>())
                    .add(event.getLong("n"));
        });
        Release release =
                network.compile(FEED + """
                channel c(capacity = 64, threads = 3, partitionBy = key)
                processor rules: "rules.epl"(partitions = 3, partitionBy = key)
                pojo sink: Sink(script = byKey)
                feed -> c -> rules -> sink
                """, "@Name('seen') select key, n, count(*) as seen from Tick group by key;");
        network.deploy(release);
        network.send(LongStream.range(0, 3_500).toArray());
        network.deploy(release);
        network.send(LongStream.range(3_500, 7_000).toArray());

        assertThat(network.status().faults()).isEmpty();
        assertThat(counts.values())
                .hasSize(7)
                .allSatisfy(numbers -> assertThat(numbers).hasSize(1_000).isSorted());
        assertThat(threads).hasSizeGreaterThan(2);
    }

    @Test
    void aProcessorReachedBothDirectlyAndThroughAFullQueueDoesNotDeadlock() {
        network.deploy(FEED + """
                channel c(capacity = 1)
                processor rules: "rules.epl"
                pojo sink: Sink
                feed -> rules -> sink
                feed -> c -> rules
                """, "select count(*) as total from Tick;");
        network.send(LongStream.range(0, 500).toArray());
        assertThat(network.column("total"))
                .isEqualTo(LongStream.rangeClosed(1, 1_000).boxed().toList());
    }

    @Test
    void eventsGoRoundACycleThroughAQueue() {
        network.script("countDown", (event, origin, emitter) -> {
            network.kept.add(event.retain());
            if (event.getLong("n") > 0) {
                emitter.emit(Map.of("n", event.getLong("n") - 1));
            }
        });
        network.deploy(FEED + """
                channel c(capacity = 4)
                pojo relay: Relay(script = countDown) emits Tick
                feed -> c -> relay -> c
                """, "");
        network.send(200);
        Await.equal(network.kept::size, 201);
    }

    @Test
    void aCycleDropsAndReportsRatherThanWaitForItself() {
        network.script("triple", (event, origin, emitter) -> {
            for (int i = 0; i < 3 && event.getLong("n") > 0; i++) {
                emitter.emit(Map.of("n", 0));
            }
        });
        network.deploy(
                FEED
                        + "channel c(capacity = 2)\npojo relay: Relay(script = triple) emits Tick\nfeed -> c -> relay -> c",
                "");
        network.send(1);
        assertThat(network.node("c").dropped()).isEqualTo(1);
        assertThat(network.status().faults().getFirst().message()).endsWith("a cycle cannot wait. Raise its capacity.");
    }

    @Test
    void anApplicationSubscribesToAnothersChannelAndCannotStopIt() {
        Exchange exchange = new Exchange();
        try (TestNetwork publisher = new TestNetwork(folder, "prices", exchange, new Stalls(), List.of());
                TestNetwork subscriber = new TestNetwork(folder, "risk", exchange, new Stalls(), List.of())) {
            subscriber.deploy("import channel in: prices.out emits Tick\npojo sink: Sink\nin -> sink", "");
            Release exporting = publisher.compile(FEED + "export channel out\nfeed -> out", "");
            publisher.deploy(exporting);
            publisher.send(1, 2);
            publisher.deploy(exporting);
            publisher.send(3);
            Await.equal(() -> subscriber.column("n"), List.of(1L, 2L, 3L));

            subscriber.application.suspend();
            publisher.send(LongStream.range(0, 5_000).toArray());
            long dropped = subscriber.node("in").dropped();
            assertThat(dropped).isPositive();
            subscriber.application.resume();
            Await.equal(subscriber.kept::size, (int) (5_003 - dropped));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSubscriberWhoseTypeChangesGetsEachEventOnce(boolean durable) {
        Exchange exchange = new Exchange();
        try (TestNetwork publisher = new TestNetwork(folder, "prices", exchange, new Stalls(), List.of());
                TestNetwork subscriber = new TestNetwork(folder, "risk", exchange, new Stalls(), List.of())) {
            String importing = (durable ? TestNetwork.DURABLE : "") + """
                    import channel in: prices.out emits Quote
                    processor rules: "rules.epl"
                    pojo sink: Sink
                    in -> sink
                    """;
            List<Release> releases = List.of(
                    subscriber.compile(importing, "create schema Quote(n long);"),
                    subscriber.compile(importing, "create schema Quote(n long, key string);"));
            subscriber.deploy(releases.getFirst());
            publisher.deploy(
                    FEED.replace("Tick", "Quote") + "export channel out\nfeed -> out", "create schema Quote(n long);");
            AtomicBoolean done = new AtomicBoolean();
            AtomicLong sent = new AtomicLong();
            CompletableFuture<Void> sender = CompletableFuture.runAsync(
                    () -> {
                        while (!done.get()) {
                            Await.until(() -> sent.get() - subscriber.kept.size() < 2_000);
                            publisher.application.send("Quote", List.of(Map.of("n", sent.getAndIncrement())));
                        }
                    },
                    Thread.ofPlatform().daemon()::start);

            for (int i = 1; i <= 4; i++) {
                long before = sent.get();
                Await.until(() -> sent.get() > before);
                subscriber.deploy(releases.get(i % 2));
            }
            done.set(true);
            sender.join();
            subscriber.application.stop();

            assertThat(subscriber.column("n"))
                    .isEqualTo(LongStream.range(0, sent.get()).boxed().toList());
        }
    }
}
