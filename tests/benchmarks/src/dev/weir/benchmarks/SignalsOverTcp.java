package dev.weir.benchmarks;

import static dev.weir.benchmarks.SignalServer.APPLICATION;

import com.sun.management.ThreadMXBean;
import dev.weir.bench.load.Load;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.PathLatency;
import dev.weir.server.ServerOptions;
import dev.weir.server.StartException;
import dev.weir.server.WeirServer;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The signal sample through a server. The arguments pick the parts: {@code latency}, {@code modes} and
 * {@code allocation}. With none, all run.
 */
public final class SignalsOverTcp {
    private static final long RATE = 100_000;
    private static final int PAIRS = 10;

    private SignalsOverTcp() {}

    public static void main(String[] args) throws IOException, StartException {
        List<String> parts = args.length == 0 ? List.of("latency", "modes", "allocation") : List.of(args);
        if (parts.contains("latency") || parts.contains("modes")) {
            try (SignalServer server = new SignalServer()) {
                server.client().deploy(SignalServer.SAMPLE);
                send(server.client(), 2, 0, 4);
                send(server.client(), 10, RATE, 3);
                if (parts.contains("latency")) {
                    for (int connections : List.of(1, 10)) {
                        measure(server.client(), LatencyMode.SAMPLED, connections, RATE);
                    }
                    measure(server.client(), LatencyMode.FULL, 10, RATE);
                    measure(server.client(), LatencyMode.SAMPLED, 1, 0);
                }
                if (parts.contains("modes")) {
                    compareModes(server);
                }
            }
        }
        if (parts.contains("allocation")) {
            measureAllocation();
        }
    }

    private static Load.Sent send(WeirClient client, int connections, long rate, double seconds) throws IOException {
        try (LoadGenerator generator = SignalServer.connect(client, connections)) {
            Load.Sent sent = generator.run(Pace.exactly(rate, Duration.ofMillis(Math.round(seconds * 1e3))));
            generator.finish();
            return sent;
        }
    }

    private static void measure(WeirClient client, LatencyMode mode, int connections, long rate) throws IOException {
        client.setLatencyMode(APPLICATION, mode);
        try (LoadGenerator generator = SignalServer.connect(client, connections)) {
            generator.run(Pace.exactly(rate, Duration.ofSeconds(2)));
            client.resetLatency(APPLICATION);
            Load.Sent sent = generator.run(Pace.exactly(rate, Duration.ofSeconds(5)));
            generator.finish();
            PathLatency path = client.latency(APPLICATION).paths().getFirst();
            System.out.printf(
                    "%s, %d connections, %,d ticks a second, heap in use %d MB (mean, p50, p99, p99.9, p99.99, max)%n",
                    mode, connections, sent.eventsPerSecond(), client.server().heapUsedBytes() >> 20);
            System.out.println("  from the read  " + figures(path.summary()));
            System.out.println("  from when due  " + figures(path.sinceDue()));
        }
    }

    private static List<String> figures(PathLatency.Summary summary) {
        return summary.figuresNs().stream().map(Durations::format).toList();
    }

    /** The server's CPU time for the same ticks in the default mode and in the lightest, in interleaved pairs. */
    private static void compareModes(SignalServer server) throws IOException {
        List<Double> extra = new ArrayList<>();
        for (int pair = 0; pair < PAIRS; pair++) {
            boolean sampledFirst = pair % 2 == 0;
            double first = cpuNs(server, sampledFirst ? LatencyMode.SAMPLED : LatencyMode.HISTOGRAM);
            double second = cpuNs(server, sampledFirst ? LatencyMode.HISTOGRAM : LatencyMode.SAMPLED);
            extra.add(100 * ((sampledFirst ? first / second : second / first) - 1));
        }
        System.out.printf(
                "sampled over histogram, CPU time: median %+.1f%%   %s%n",
                SignalServer.median(extra), extra.stream().map(Math::round).toList());
    }

    private static double cpuNs(SignalServer server, LatencyMode mode) throws IOException {
        server.client().setLatencyMode(APPLICATION, mode);
        Duration before = server.cpuTime();
        send(server.client(), 10, RATE, 2);
        return server.cpuTime().minus(before).toNanos();
    }

    /** Runs the server in this process, where the reading threads' allocation can be asked for. */
    private static void measureAllocation() throws IOException, StartException {
        PrintStream results = System.out;
        // The sample's POJO prints.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Path home = Files.createTempDirectory("weir-benchmark");
        WeirServer server = WeirServer.start(new ServerOptions(home, 0, null, Map.of("SIGNALS_PORT", "0"), true));
        try (server) {
            WeirClient client = new LocalServer(home).find().orElseThrow();
            client.deploy(SignalServer.SAMPLE);
            try (LoadGenerator generator = SignalServer.connect(client, 2)) {
                generator.run(Pace.exactly(5 * RATE, Duration.ofSeconds(5)));
                long before = allocatedByReaders();
                long ticks = generator
                        .run(Pace.exactly(5 * RATE, Duration.ofSeconds(3)))
                        .events();
                results.printf(
                        "allocated from the socket to the POJO: %.3f bytes a tick%n",
                        (allocatedByReaders() - before) / (double) ticks);
            }
        }
        Home.deleteTree(home);
    }

    private static long allocatedByReaders() {
        long[] readers = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("weir-signals-feed-\\d+"))
                .mapToLong(Thread::threadId)
                .toArray();
        if (readers.length == 0) {
            throw new IllegalStateException("The adapter's threads were not found.");
        }
        return Arrays.stream(((ThreadMXBean) ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(readers))
                .sum();
    }
}
