package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.load.HttpCallers;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.load.Tape;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Records a stream, and fetches pages from all over it. Each event holds its own number, by which a page is checked. */
final class FeedPages implements Benchmark {
    private static final int CLIENTS = 15;
    private static final int EVENTS_IN_2_KB = 11;
    /** A prime, by which the pages are taken in an order that jumps about and repeats none. */
    private static final long STRIDE = 1_000_000_007;

    private static final String STREAM = "bench_ticks";
    private static final EventType TICK = EventType.of(
            "StockTick",
            new Property("id", Scalar.LONG),
            new Property("symbol", Scalar.STRING),
            new Property("lastPrice", Scalar.DOUBLE),
            new Property("timestamp", Scalar.LONG));
    private static final String NETWORK = """
            adapter feed: tcp(port = 0, format = binary, stamp = timestamp) emits StockTick
            channel ticks(stream = %s)
            feed -> ticks
            """.formatted(STREAM);

    @Override
    public String name() {
        return "feeds";
    }

    @Override
    public String description() {
        return "15 clients fetch JSON pages of 2 KB from all over a stream, and none twice.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        long events = bench.length().pick(10_000, 5_000_000, 20_000_000);
        WeirClient server;
        try (Deployed application = bench.deploy(Map.of("bench.epn", NETWORK, "rules.epl", Laps.schema(TICK)))) {
            server = application.client();
            bench.say("recording");
            record(application, events);
            fetch(bench, application, events);
        }
        server.deleteStream(STREAM);
    }

    private static void record(Deployed application, long events) throws IOException {
        Tape ticks = Tape.of(
                Laps.of(TICK, (tick, index, random) -> {
                    tick.setString(1, "S" + index % 1_470);
                    tick.setDouble(2, Laps.exactPrice(random));
                }),
                List.of(Stamp.clock("id", 1)));
        try (LoadGenerator load = new LoadGenerator(List.of(application.connection("feed", ticks)))) {
            load.run(Pace.burst(events));
            load.finish();
        }
    }

    private static void fetch(Bench bench, Deployed application, long events) throws IOException {
        String rest = "&count=" + EVENTS_IN_2_KB + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                + application.readToken() + "\r\n\r\n";
        Pages pages = new Pages(events);
        try (HttpCallers clients = new HttpCallers(
                application.client().url().getPort(),
                CLIENTS,
                number -> "GET /api/v1/streams/" + STREAM + "?from=" + pages.start(number) + rest,
                pages)) {
            bench.say("warming up");
            clients.run(bench.length().warmUp().multipliedBy(HttpPosts.WARM_UPS));
            bench.say("fetching");
            long before = pages.fetched;
            Duration cpuBefore = application.cpuTime();
            double rate = clients.run(bench.length().measured());
            Duration cpu = application.cpuTime().minus(cpuBefore).dividedBy(pages.fetched - before);
            bench.report(Result.of(String.format(Locale.ROOT, "pages of %,d bytes", pages.bytes / pages.fetched), rate)
                    .note(Durations.format(cpu.toNanos()) + " of the server's CPU a page")
                    .published("Event Store: 2,133 pages a second"));
        }
        bench.verify("pages with the right events", pages.fetched, pages.right);
    }

    /** Where each page starts, and what has come. */
    private static final class Pages implements HttpCallers.Responses {
        private final long starts;
        private long fetched;
        private long right;
        private long bytes;

        Pages(long events) {
            starts = events - EVENTS_IN_2_KB + 1;
        }

        long start(long number) {
            return number * STRIDE % starts;
        }

        @Override
        public void accept(long number, String page) {
            long first = start(number);
            fetched++;
            bytes += page.length();
            right += holds(page, first) && holds(page, first + EVENTS_IN_2_KB - 1) ? 1 : 0;
        }

        private static boolean holds(String page, long id) {
            return page.contains("{\"id\":" + id + ",");
        }
    }
}
