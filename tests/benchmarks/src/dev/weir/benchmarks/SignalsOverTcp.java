package dev.weir.benchmarks;

import static dev.weir.benchmarks.SignalServer.APPLICATION;

import com.sun.management.ThreadMXBean;
import dev.weir.bench.load.Load;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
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
 * What measuring latency costs, on the signal sample at a million ticks a second. The arguments pick the parts:
 * {@code modes}, {@code full} and {@code allocation}. With none, all run.
 */
public final class SignalsOverTcp {
    private static final long RATE = 100_000;
    private static final int CONNECTIONS = 10;
    private static final int PAIRS = 10;
    private static final Duration TURN = Duration.ofSeconds(1);

    private SignalsOverTcp() {}

    public static void main(String[] args) throws IOException, StartException, InterruptedException {
        List<String> parts = Arguments.parts(args, "modes", "full", "allocation");
        if (parts.contains("modes") || parts.contains("full")) {
            try (SignalServer server = new SignalServer()) {
                server.client().deploy(SignalServer.SAMPLE);
                try (LoadGenerator generator = SignalServer.connect(server.client(), CONNECTIONS)) {
                    for (LatencyMode mode : LatencyMode.values()) {
                        cpuNs(server, generator, mode, Duration.ofSeconds(2));
                    }
                    if (parts.contains("modes")) {
                        compareModes(server, generator);
                    }
                    if (parts.contains("full")) {
                        holdFull(server, generator);
                    }
                }
            }
        }
        if (parts.contains("allocation")) {
            measureAllocation();
        }
    }

    /** Traces every tick, and looks at the live heap after each stretch. */
    private static void holdFull(SignalServer server, LoadGenerator generator)
            throws IOException, InterruptedException {
        WeirClient client = server.client();
        client.setLatencyMode(APPLICATION, LatencyMode.FULL);
        client.resetLatency(APPLICATION);
        for (int stretch = 0; stretch < 3; stretch++) {
            Load.Sent sent = generator.run(Pace.exactly(RATE, Duration.ofSeconds(4)));
            LatencyReport report = client.latency(APPLICATION);
            System.out.printf(
                    "full: %,d ticks a second, %,d traces kept, live heap %.1f MB, from the read %s%n",
                    sent.eventsPerSecond(),
                    report.traces().size(),
                    liveHeapBytes(client) / 1e6,
                    Figures.of(report.paths().getFirst().summary()));
        }
    }

    private static long liveHeapBytes(WeirClient client) throws IOException, InterruptedException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        new ProcessBuilder(jcmd, String.valueOf(client.server().pid()), "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        return client.server().heapUsedBytes();
    }

    /** The server's CPU time for the same ticks in the default mode and in the lightest, in interleaved pairs. */
    private static void compareModes(SignalServer server, LoadGenerator generator) throws IOException {
        List<Double> extra = new ArrayList<>();
        for (int pair = 0; pair < PAIRS; pair++) {
            boolean sampledFirst = pair % 2 == 0;
            double first = cpuNs(server, generator, sampledFirst ? LatencyMode.SAMPLED : LatencyMode.HISTOGRAM, TURN);
            double second = cpuNs(server, generator, sampledFirst ? LatencyMode.HISTOGRAM : LatencyMode.SAMPLED, TURN);
            extra.add(100 * ((sampledFirst ? first / second : second / first) - 1));
        }
        System.out.printf(
                "sampled over histogram, CPU time: median %+.1f%%   %s%n",
                Figures.median(extra), extra.stream().map(Math::round).toList());
    }

    private static double cpuNs(SignalServer server, LoadGenerator generator, LatencyMode mode, Duration length)
            throws IOException {
        server.client().setLatencyMode(APPLICATION, mode);
        Duration before = server.cpuTime();
        generator.run(Pace.exactly(RATE, length));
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
        } finally {
            System.setOut(results);
            Home.deleteTree(home);
        }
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
