package dev.weir.bench.suite;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.inside.Checksum;
import dev.weir.engine.Rows;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.latency.report.Durations;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bursts of updates go over TCP to a {@code live} output, and from there over TCP to a mirror in the same server. A
 * burst's time runs from its first byte being sent until a rule behind the mirror has reported its last update.
 */
final class LiveUpdates implements Benchmark {
    private static final int BURST = 10_000;
    private static final int PATIENCE_MS = 120_000;

    /** With the name and the number, these make a change of all fields 134 bytes long on the wire. */
    private static final List<String> PRICES =
            IntStream.range(0, 14).mapToObj(i -> "price" + i).toList();

    private static final EventType QUOTE = new EventType(
            "Quote",
            Stream.concat(
                            Stream.of(new Property("name", Scalar.STRING), new Property("n", Scalar.LONG)),
                            PRICES.stream().map(price -> new Property(price, Scalar.DOUBLE)))
                    .toList());

    private static final String RULES = Laps.schema(QUOTE) + """
            @Name('total') select n, %s as total from Quote;
            @Name('last') select n from Quote(n = %d);
            """.formatted(String.join(" + ", PRICES), BURST - 1);

    private static final String PUBLISHER = """
            adapter feed: tcp(port = 0, format = binary) emits Quote
            adapter board: live(port = 0, key = name)
            feed -> board
            """;

    private static final String SUBSCRIBER = """
            adapter mirror: live(port = %d, updates = every) emits Quote
            processor rules: "rules.epl"
            adapter bell: tcp(port = %d)
            mirror -> rules
            rules[total] -> results
            rules[last] -> bell
            """;

    @Override
    public String name() {
        return "live";
    }

    @Override
    public String description() {
        return "Bursts of 10,000 updates of 134 bytes are published, and a mirror gets every one.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        CheckedProject project = CheckedProject.of(bench, bench.newProject(), RULES);
        // The mirror needs the publisher's port, so the publisher starts alone.
        Files.writeString(project.folder().resolve("bench.epn"), PUBLISHER);
        Checksum expected = new Checksum();
        try (ServerSocket bell = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Deployed application = bench.deploy(project.folder())) {
            project.deploy(PUBLISHER + SUBSCRIBER.formatted(application.port("board"), bell.getLocalPort()));
            application.await(
                    "the mirror", () -> application.node("mirror").detail().contains("mirroring"));
            try (Bursts bursts = new Bursts(application.port("feed"), bell, expected)) {
                bench.say("warming up");
                bursts.medianNs(updates(8), bench.length().warmUp());
                for (int records : List.of(1, 4, 16, 64)) {
                    String variant = records == 1 ? "1 record" : records + " records";
                    bench.say("updating " + variant);
                    double updateNs =
                            bursts.medianNs(updates(records), bench.length().measured()) / (double) BURST;
                    bench.report(Result.of(variant, 1e9 / updateNs)
                            .note(Durations.format(Math.round(updateNs)) + " an update in the median burst")
                            .published("Datafission: 9 to 15 us an update"));
                }
            }
        }
        project.verify("the mirror's updates", expected);
    }

    private static List<Row> updates(int records) {
        RowWriter quote = Rows.writer(QUOTE);
        List<Row> updates = new ArrayList<>();
        for (int n = 0; n < BURST; n++) {
            quote.setString(0, "quote" + (100 + n % records));
            quote.setLong(1, n);
            for (int column = 2; column < QUOTE.size(); column++) {
                quote.setDouble(column, n + column / 16.0);
            }
            updates.add(quote.retain());
        }
        return updates;
    }

    /** The connection to the publisher's feed, and the one on which the end of each burst is reported. */
    private static final class Bursts implements AutoCloseable {
        private final BinaryEncoder encoder = new BinaryEncoder(List.of(QUOTE));
        private final Socket feed;
        private final ServerSocket bell;
        private final Checksum expected;
        private @Nullable Socket ringer;

        Bursts(int port, ServerSocket bell, Checksum expected) throws IOException {
            this.feed = new Socket(InetAddress.getLoopbackAddress(), port);
            this.bell = bell;
            this.expected = expected;
            bell.setSoTimeout(PATIENCE_MS);
            feed.setTcpNoDelay(true);
            feed.getOutputStream().write(encoder.header());
        }

        long medianNs(List<Row> updates, Duration length) throws IOException {
            byte[] stream = MessageEncoder.binary(encoder, updates);
            int start = encoder.header().length;
            List<Long> timesNs = new ArrayList<>();
            for (long spentNs = 0; spentNs < length.toNanos(); spentNs += timesNs.getLast()) {
                long startNs = System.nanoTime();
                feed.getOutputStream().write(stream, start, stream.length - start);
                awaitBell();
                timesNs.add(System.nanoTime() - startNs);
            }
            for (Row update : updates) {
                double total = PRICES.stream().mapToDouble(update::getDouble).sum();
                timesNs.forEach(burst -> expected.add(update.getLong(1), total));
            }
            return timesNs.stream().sorted().toList().get(timesNs.size() / 2);
        }

        private void awaitBell() throws IOException {
            if (ringer == null) {
                ringer = bell.accept();
                ringer.setSoTimeout(PATIENCE_MS);
            }
            ringer.getInputStream().skipNBytes(("{\"n\":" + (BURST - 1) + "}\n").length());
        }

        @Override
        public void close() throws IOException {
            feed.close();
            if (ringer != null) {
                ringer.close();
            }
        }
    }
}
