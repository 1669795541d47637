package dev.weir.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import dev.weir.journal.Disk;
import dev.weir.server.home.Home;
import dev.weir.streams.EventBatch;
import dev.weir.streams.EventStream;
import dev.weir.streams.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * A stream's pages, served to 15 clients. The arguments are the stream's size in GB, by default 1, and the server's
 * heap, by default 1g. No page is asked for twice, and each is checked.
 */
public final class FeedsBenchmark {
    private static final String STREAM = "ticks";
    private static final int CLIENTS = 15;
    private static final int EVENTS_IN_A_RECORD = 20;
    private static final int EVENTS_IN_2_KB = 11;
    private static final int LARGEST_PAGE = 1_000;

    /** A prime, by which the pages are taken in an order that jumps all over the stream. */
    private static final long STRIDE = 1_000_000_007;

    private static final long WARM_UP_PAGES = 60_000;
    private static final Duration UNTIL_DONE = Duration.ofDays(1);
    private static final Duration ROUND = Duration.ofSeconds(2);

    private final WeirClient server;
    private final String token;
    private final long events;

    private record Load(long pages, long bytes, double seconds) {}

    private FeedsBenchmark(WeirClient server, String token, long events) {
        this.server = server;
        this.token = token;
        this.events = events;
    }

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        double gigabytes = args.length == 0 ? 1 : Double.parseDouble(args[0]);
        String heap = args.length < 2 ? "1g" : args[1];
        LocalServer local = new LocalServer(Files.createTempDirectory("weir-benchmark"));
        try {
            long events = write(local.home(), (long) (gigabytes * (1L << 30)));
            long startNs = System.nanoTime();
            WeirClient server = local.start(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError"));
            System.out.printf(
                    "a stream of %,d events in %,d MB; the server was ready in %.1f s%n",
                    events, server.streams().getFirst().sizeBytes() >> 20, (System.nanoTime() - startNs) / 1e9);
            new FeedsBenchmark(server, Files.readString(local.home().resolve("read-token")), events).run();
        } finally {
            local.stop();
            Home.deleteTree(local.home());
        }
    }

    /** Returns the number of events. Each holds its own number. */
    private static long write(Path home, long sizeBytes) throws IOException {
        try (Streams streams = new Streams(Disk.REAL, home.resolve("streams"), System.err::println)) {
            streams.restore();
            EventStream stream = streams.hold(STREAM, home, System.currentTimeMillis());
            EventBatch batch = new EventBatch();
            long number = 0;
            for (long written = 0; written < sizeBytes; written += batch.sizeBytes()) {
                batch.clear();
                for (int i = 0; i < EVENTS_IN_A_RECORD; i++, number++) {
                    String tick = "{\"id\":" + number + ",\"symbol\":\"S" + number % 1_470 + "\",\"lastPrice\":"
                            + number % 9_973 + ".25,\"timestamp\":" + (1_767_225_600_000_000_000L + number) + "}";
                    batch.add("StockTick", tick.getBytes(UTF_8));
                }
                stream.record(batch, System.currentTimeMillis());
            }
            streams.tidy(System.currentTimeMillis());
            return number;
        }
    }

    private void run() throws InterruptedException, ExecutionException {
        long pages = events / EVENTS_IN_2_KB;
        AtomicLong taken = new AtomicLong();
        LongSupplier scattered = () -> {
            long nth = taken.getAndIncrement();
            return nth < pages ? nth * STRIDE % pages * EVENTS_IN_2_KB : -1;
        };
        // One client first, which leaves a core to the JIT compiler.
        load(1, () -> taken.get() < WARM_UP_PAGES ? scattered.getAsLong() : -1, EVENTS_IN_2_KB, UNTIL_DONE);
        load(CLIENTS, scattered, EVENTS_IN_2_KB, ROUND);
        load(1, scattered, EVENTS_IN_2_KB, ROUND);
        ProcessHandle process = ProcessHandle.of(server.server().pid()).orElseThrow();
        Duration cpuBefore = process.info().totalCpuDuration().orElseThrow();
        List<Load> rounds = List.of(
                load(CLIENTS, scattered, EVENTS_IN_2_KB, ROUND),
                load(CLIENTS, scattered, EVENTS_IN_2_KB, ROUND),
                load(CLIENTS, scattered, EVENTS_IN_2_KB, ROUND));
        Duration cpu = process.info().totalCpuDuration().orElseThrow().minus(cpuBefore);
        List<Double> rates =
                rounds.stream().map(round -> round.pages() / round.seconds()).toList();
        System.out.printf(
                "scattered pages of %,d bytes: %,.0f a second, %.0f us of the server's CPU each   %s%n",
                rounds.getFirst().bytes() / Math.max(1, rounds.getFirst().pages()),
                SignalServer.median(rates),
                cpu.toNanos() / 1e3 / rounds.stream().mapToLong(Load::pages).sum(),
                rates.stream().map(Math::round).toList());

        AtomicLong next = new AtomicLong();
        Load all = load(CLIENTS, () -> next.getAndAdd(LARGEST_PAGE), LARGEST_PAGE, UNTIL_DONE);
        System.out.printf(
                "the whole stream, in %,d pages: %.1f s, %,.0f MB a second; heap in use %d of %d MB%n",
                all.pages(),
                all.seconds(),
                all.bytes() / all.seconds() / (1 << 20),
                server.server().heapUsedBytes() >> 20,
                server.server().heapMaxBytes() >> 20);
    }

    /** Has every client fetch pages until the time is up, or there are no more. */
    private Load load(int clients, LongSupplier starts, int count, Duration length)
            throws InterruptedException, ExecutionException {
        AtomicLong pages = new AtomicLong();
        long startNs = System.nanoTime();
        Callable<Long> client = () -> {
            long bytes = 0;
            try (PageClient connection = new PageClient(server.url(), token)) {
                while (System.nanoTime() - startNs < length.toNanos()) {
                    long from = starts.getAsLong();
                    if (from < 0 || from >= events) {
                        break;
                    }
                    bytes += fetch(connection, from, count);
                    pages.incrementAndGet();
                }
            }
            return bytes;
        };
        long bytes = 0;
        try (ExecutorService threads = Executors.newFixedThreadPool(clients)) {
            for (Future<Long> each : threads.invokeAll(
                    Stream.generate(() -> client).limit(clients).toList())) {
                bytes += each.get();
            }
        }
        return new Load(pages.get(), bytes, (System.nanoTime() - startNs) / 1e9);
    }

    private int fetch(PageClient connection, long from, int count) throws IOException {
        String page = connection.get("/api/v1/streams/" + STREAM + "?from=" + from + "&count=" + count);
        long last = Math.min(from + count, events) - 1;
        if (!page.contains("{\"id\":" + from + ",") || page.lastIndexOf("{\"id\":" + last + ",") < 0) {
            throw new IOException("The page from " + from + " has the wrong events: " + page);
        }
        return page.length();
    }
}
