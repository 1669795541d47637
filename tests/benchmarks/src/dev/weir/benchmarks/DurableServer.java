package dev.weir.benchmarks;

import static dev.weir.benchmarks.SignalServer.APPLICATION;
import static java.util.Objects.requireNonNull;

import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.JournalStatus;
import dev.weir.api.admin.SnapshotStatus;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.PathLatency;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Durable applications on a real server. The arguments pick the parts: {@code throughput} and {@code recovery}. With
 * none, both run.
 */
public final class DurableServer {
    private static final long MILLION = 1_000_000;
    private static final int CONNECTIONS = 10;

    private static final String NETWORK = """
            network Held(durable = true, snapshotEvery = 1 day)
            adapter feed: tcp(port = 0, format = binary) emits StockTick
            processor rules: "rules.epl"
            feed -> rules
            """;

    private static final String RULES = """
            create schema StockTick(symbol string, lastPrice double, clientTimestamp long, timestamp long);
            create window Held#length(%d) as StockTick;
            insert into Held select * from StockTick;
            create table Counted(ticks count(*));
            into table Counted select count(*) as ticks from StockTick;
            """;

    private DurableServer() {}

    public static void main(String[] args) throws IOException {
        List<String> parts = Arguments.parts(args, "throughput", "recovery");
        if (parts.contains("throughput")) {
            throughput();
        }
        if (parts.contains("recovery")) {
            System.out.println(
                    "rows held | events in the journal | after the snapshot | journal | snapshot | pause | recovery | ready");
            recovery(10_000, false);
            recovery(1_000_000, true);
        }
    }

    private static void throughput() throws IOException {
        try (SignalServer server = new SignalServer()) {
            WeirClient client = server.client();
            client.deploy(SignalServer.SAMPLE);
            send(client, 2, 0, 3);
            System.out.printf("not durable, as fast as it goes: %,d ticks a second%n", send(client, 2, 0, 3));
            client.deploy(SignalServer.SAMPLE, DeployOptions.DURABLE);
            send(client, 2, 0, 4);
            System.out.printf("durable, as fast as it goes: %,d ticks a second%n", send(client, 2, 0, 5));

            client.resetLatency(APPLICATION);
            long ticksBefore = processed(client);
            long bytesBefore = journal(client).sizeBytes();
            Duration cpuBefore = server.cpuTime();
            long rate = send(client, CONNECTIONS, MILLION / CONNECTIONS, 20);
            double ticks = processed(client) - ticksBefore;
            PathLatency path = client.latency(APPLICATION).paths().getFirst();
            System.out.printf(
                    "durable, paced: %,d ticks a second, %.1f bytes and %.0f ns of CPU time a tick%n",
                    rate,
                    (journal(client).sizeBytes() - bytesBefore) / ticks,
                    server.cpuTime().minus(cpuBefore).toNanos() / ticks);
            System.out.println("  mean, p50, p99, p99.9, p99.99, max");
            System.out.println("  from the read  " + Figures.of(path.summary()));
            System.out.println("  from when due  " + Figures.of(path.sinceDue()));
            SnapshotStatus snapshot = journal(client).snapshot();
            System.out.printf(
                    "  snapshots of %,d bytes, last pause %s, longest %s%n",
                    snapshot.sizeBytes(),
                    Durations.format(snapshot.pauseNs()),
                    Durations.format(snapshot.longestPauseNs()));
        }
    }

    /** Returns the ticks a second, from the first that is sent until the last has been processed. */
    private static long send(WeirClient client, int connections, long rate, int seconds) throws IOException {
        long before = processed(client);
        try (LoadGenerator generator = SignalServer.connect(client, connections)) {
            long startNs = System.nanoTime();
            generator.run(Pace.exactly(rate, Duration.ofSeconds(seconds)));
            generator.finish();
            await("every tick to be processed", () -> processed(client) - before == generator.sent());
            return Math.round(generator.sent() * 1e9 / (System.nanoTime() - startNs));
        }
    }

    private static void recovery(int rowsHeld, boolean withTail) throws IOException {
        try (SignalServer server = new SignalServer()) {
            Path project = Files.createDirectories(server.home().resolve(APPLICATION));
            Files.writeString(project.resolve("held.epn"), NETWORK);
            Files.writeString(project.resolve("rules.epl"), RULES.formatted(rowsHeld));
            server.client().deploy(project);
            SnapshotStatus snapshot = SnapshotStatus.NONE;
            for (long history : List.of(2 * MILLION, 20 * MILLION)) {
                fillTo(server.client(), history);
                // A deployment is followed by a snapshot.
                long beforeMs = System.currentTimeMillis();
                server.client().deploy(project);
                await("a snapshot", () -> journal(server.client()).snapshot().takenMs() > beforeMs);
                snapshot = journal(server.client()).snapshot();
                killAndReport(server, rowsHeld, 0, snapshot);
            }
            if (withTail) {
                long covered = counted(server.client());
                fillTo(server.client(), covered + 10 * MILLION);
                killAndReport(server, rowsHeld, counted(server.client()) - covered, snapshot);
            }
        }
    }

    private static void fillTo(WeirClient client, long ticks) throws IOException {
        long before = counted(client);
        try (LoadGenerator generator = SignalServer.connect(client, 1)) {
            while (before + generator.sent() < ticks) {
                generator.run(Pace.exactly(0, Duration.ofMillis(20)));
            }
            generator.finish();
            await("every tick to be processed", () -> counted(client) == before + generator.sent());
        }
    }

    private static void killAndReport(SignalServer server, int rowsHeld, long tail, SnapshotStatus snapshot) {
        long ticks = counted(server.client());
        server.killAndStart();
        if (counted(server.client()) != ticks) {
            throw new IllegalStateException("Of " + ticks + " ticks, " + counted(server.client()) + " were recovered.");
        }
        JournalStatus journal = journal(server.client());
        System.out.printf(
                "%,d | %,d | %,d | %,d MB | %,d KB | %s | %,d ms | %,d ms%n",
                rowsHeld,
                ticks,
                tail,
                journal.sizeBytes() / MILLION,
                snapshot.sizeBytes() / 1_000,
                Durations.format(snapshot.pauseNs()),
                journal.recoveryMs(),
                server.startNs() / MILLION);
    }

    private static long counted(WeirClient client) {
        return client.query(APPLICATION, "select ticks from Counted").stream()
                .mapToLong(row -> ((Number) requireNonNull(row.get("ticks"))).longValue())
                .sum();
    }

    private static long processed(WeirClient client) {
        return client.status(APPLICATION).node("feed").orElseThrow().out();
    }

    private static JournalStatus journal(WeirClient client) {
        return requireNonNull(client.status(APPLICATION).journal());
    }

    private static void await(String what, BooleanSupplier condition) {
        long deadlineNs = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadlineNs > 0) {
                throw new IllegalStateException("Gave up waiting for " + what + ".");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }
}
