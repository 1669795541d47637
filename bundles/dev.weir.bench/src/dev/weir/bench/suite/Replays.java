package dev.weir.bench.suite;

import dev.weir.api.Row;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.bench.Bench;
import dev.weir.bench.BenchException;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Length;
import dev.weir.bench.Result;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.bench.suite.Trial.Traffic;
import dev.weir.client.NewRules;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;

/** Records the signal sample's ticks in a journal, and replays them through its rules and through stricter ones. */
final class Replays implements Benchmark {
    private static final double STRICTER_PERCENT = 2.1;
    private static final String NETWORK = """
            network Replayed(durable = true)
            adapter feed: tcp(port = 0, format = binary, stamp = timestamp) emits StockTick
            processor rules: "rules.epl"
            feed -> rules -> results
            """;

    /** How many ticks the journal has, and the alerts that plain Java finds in them. */
    private record History(long ticks, Checksum deployed, Checksum stricter) {}

    @Override
    public String name() {
        return "replay";
    }

    @Override
    public String description() {
        return "A journal of ticks goes through the 400 signal rules and 400 stricter ones, and each difference is listed.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        long ticks = bench.length().pick(20_000, 20_000_000, 60_000_000);
        Traffic traffic = Signals.traffic(1);
        List<Row> lap = traffic.laps().getFirst();
        History history = new History(
                ticks,
                Signals.model().over(lap, ticks),
                Signals.model(STRICTER_PERCENT).over(lap, ticks));
        String stricter = Signals.rules().replace("2.0", String.valueOf(STRICTER_PERCENT));
        CheckedProject project = CheckedProject.of(bench, bench.newProject(), Signals.rules());
        try (Deployed application = project.deploy(NETWORK)) {
            bench.say("recording");
            try (LoadGenerator load = new LoadGenerator(
                    List.of(application.connection("feed", traffic.tapes().getFirst())))) {
                load.run(Pace.burst(ticks));
                load.finish();
            }
            application.await("the last tick", () -> application.node("rules").in() == ticks);
            NewRules file = NewRules.module("rules.epl", stricter, Optional.empty());
            replay(bench, application, "a changed file, the server's first replay", file, history);
            if (bench.length() != Length.CHECK) {
                replay(bench, application, "the same again", file, history);
                NewRules whole = NewRules.project(
                        project.folder(), Map.of(project.folder().resolve("rules.epl"), stricter));
                replay(bench, application, "a changed project", whole, history);
            }
        }
        project.verify("the recorded alerts", history.deployed);
    }

    private static void replay(Bench bench, Deployed application, String variant, NewRules rules, History history) {
        bench.say("replaying " + variant);
        Checksum alerts = new Checksum();
        AtomicReference<ReplayReport> last = new AtomicReference<>();
        long startNs = System.nanoTime();
        try {
            application
                    .client()
                    .replay(application.name(), rules, ReplayOptions.DEFAULT, alert -> add(alert, alerts), last::set)
                    .ended()
                    .join();
        } catch (CompletionException e) {
            throw new BenchException("The replay failed: "
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        ReplayReport report = Objects.requireNonNull(last.get());
        Duration compiling = Duration.ofNanos(System.nanoTime() - startNs).minusMillis(report.tookMs());
        bench.report(Result.of(variant, report.events() * 1e3 / Math.max(1, report.tookMs()))
                .note(String.format(Locale.ROOT, "after %.1f s of compiling", compiling.toMillis() / 1e3)));

        // The alerts that vanish are just those that the stricter rules lack.
        alerts.addAll(history.stricter);
        bench.verify(
                variant,
                describe(history.ticks, history.stricter.rows(), history.deployed),
                describe(report.events(), report.total().stay(), alerts));
    }

    private static void add(ReplayedAlert alert, Checksum alerts) {
        double price = alert.row().get("lastPrice") instanceof Number number ? number.doubleValue() : Double.NaN;
        alerts.add(Objects.hashCode(alert.row().get("symbol")), price);
    }

    private static String describe(long ticks, long staying, Checksum alerts) {
        return ticks + " ticks, and " + staying + " alerts stay of " + alerts;
    }
}
