package dev.weir.benchmarks;

import static dev.weir.benchmarks.SignalServer.APPLICATION;
import static dev.weir.benchmarks.SignalServer.SAMPLE;

import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.client.NewRules;
import dev.weir.client.WeirClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Records the signal sample's ticks on a durable server, and replays them through its 400 rules and 400 changed ones.
 * The arguments are the seconds to record, by default 10, and the server's heap, by default 1g.
 */
public final class ReplayBenchmark {
    private static final int ROUNDS = 3;

    private ReplayBenchmark() {}

    public static void main(String[] args) throws IOException {
        Duration length = Duration.ofSeconds(args.length > 0 ? Long.parseLong(args[0]) : 10);
        try (SignalServer server = new SignalServer(args.length > 1 ? args[1] : "1g")) {
            WeirClient client = server.client();
            client.deploy(SAMPLE, DeployOptions.DURABLE);
            long ticks;
            try (LoadGenerator generator = SignalServer.connect(client, 2)) {
                ticks = generator.run(Pace.exactly(0, length)).events();
                generator.finish();
            }
            Path file = SAMPLE.resolve("signals.epl").toAbsolutePath().normalize();
            String stricter = Files.readString(file).replace("2.0", "2.1");
            measure(client, "a file", NewRules.module("signals.epl", stricter, Optional.empty()), ticks);
            measure(client, "a project", NewRules.project(SAMPLE, Map.of(file, stricter)), ticks);
        }
    }

    private static void measure(WeirClient client, String what, NewRules rules, long ticks) {
        List<Double> rates = new ArrayList<>();
        List<Double> compiling = new ArrayList<>();
        AtomicReference<ReplayReport> last = new AtomicReference<>();
        for (int round = 0; round < ROUNDS; round++) {
            AtomicLong listed = new AtomicLong();
            long startNs = System.nanoTime();
            client.replay(APPLICATION, rules, ReplayOptions.DEFAULT, alert -> listed.incrementAndGet(), last::set)
                    .ended()
                    .join();
            ReplayReport report = last.get();
            compiling.add((System.nanoTime() - startNs) / 1e9 - report.tookMs() / 1e3);
            rates.add(report.events() * 1e3 / report.tookMs());
            expect("ticks", ticks, report.events());
            expect("differences", report.total().appear() + report.total().vanish(), listed.get());
            expect(
                    "alerts of the deployed rules",
                    client.status(APPLICATION).node("alerts").orElseThrow().in(),
                    report.total().deployed());
        }
        System.out.printf(
                "%s over %,d ticks: %,.0f ticks a second, after %.1f s of compiling; %s   %s%n",
                what,
                ticks,
                SignalServer.median(rates),
                SignalServer.median(compiling),
                last.get().outcome(),
                rates.stream().map(Math::round).toList());
    }

    private static void expect(String what, long expected, long replayed) {
        if (expected != replayed) {
            throw new IllegalStateException(
                    "There were %,d %s, and the replay has %,d.".formatted(expected, what, replayed));
        }
    }
}
