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
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A stream that is far larger than the server's heap, read whole by 15 clients. The arguments are its size in GB, by
 * default 10, and the heap, by default 200m. Each page is checked.
 */
public final class LargeStream {
    private static final String STREAM = "ticks";
    private static final int CLIENTS = 15;
    private static final int EVENTS_IN_A_RECORD = 20;
    private static final int LARGEST_PAGE = 1_000;

    private final WeirClient server;
    private final String token;
    private final long events;

    private LargeStream(WeirClient server, String token, long events) {
        this.server = server;
        this.token = token;
        this.events = events;
    }

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        double gigabytes = args.length == 0 ? 10 : Double.parseDouble(args[0]);
        String heap = args.length < 2 ? "200m" : args[1];
        LocalServer local = new LocalServer(Files.createTempDirectory("weir-benchmark"));
        try {
            long events = write(local.home(), (long) (gigabytes * (1L << 30)));
            long startNs = System.nanoTime();
            WeirClient server = local.start(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError"));
            System.out.printf(
                    "a stream of %,d events in %,d MB; the server was ready in %.1f s%n",
                    events, server.streams().getFirst().sizeBytes() >> 20, (System.nanoTime() - startNs) / 1e9);
            new LargeStream(server, Files.readString(local.home().resolve("read-token")), events).run();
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
        AtomicLong next = new AtomicLong();
        long startNs = System.nanoTime();
        long bytes = 0;
        try (ExecutorService threads = Executors.newFixedThreadPool(CLIENTS)) {
            Callable<Long> client = () -> fetchAll(next);
            for (Future<Long> each : threads.invokeAll(Collections.nCopies(CLIENTS, client))) {
                bytes += each.get();
            }
        }
        double seconds = (System.nanoTime() - startNs) / 1e9;
        System.out.printf(
                "read whole in %.1f s, %,.0f MB a second; heap in use %d of %d MB%n",
                seconds,
                bytes / seconds / (1 << 20),
                server.server().heapUsedBytes() >> 20,
                server.server().heapMaxBytes() >> 20);
    }

    /** Takes the next page until there is none, and returns how many bytes that made. */
    private long fetchAll(AtomicLong next) throws IOException {
        long bytes = 0;
        try (PageClient connection = new PageClient(server.url(), token)) {
            for (long from = next.getAndAdd(LARGEST_PAGE); from < events; from = next.getAndAdd(LARGEST_PAGE)) {
                bytes += fetch(connection, from);
            }
        }
        return bytes;
    }

    private int fetch(PageClient connection, long from) throws IOException {
        String page = connection.get("/api/v1/streams/" + STREAM + "?from=" + from + "&count=" + LARGEST_PAGE);
        long last = Math.min(from + LARGEST_PAGE, events) - 1;
        if (!page.contains("{\"id\":" + from + ",") || page.lastIndexOf("{\"id\":" + last + ",") < 0) {
            throw new IOException("The page from " + from + " has the wrong events: " + page);
        }
        return page.length();
    }
}
