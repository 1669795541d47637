package dev.weir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.bench.report.BenchPage;
import dev.weir.bench.report.JsonLines;
import dev.weir.bench.suite.Signals;
import dev.weir.bench.suite.Suite;
import dev.weir.bench.suite.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each benchmark briefly, for its checksum. Those that need a broker or a database are tested with the adapter. */
class SuiteTest {
    private static final Setup SETUP = Setup.forCheck(Setup.Wiring.DIRECT, Map.of());
    private static final Bench BENCH = new Bench(SETUP, doing -> {});

    private record Named(String name, String description, Body body) implements Benchmark {
        interface Body {
            void run(Bench bench) throws IOException, InterruptedException;
        }

        @Override
        public void run(Bench bench) throws IOException, InterruptedException {
            body.run(bench);
        }
    }

    @AfterAll
    static void stopServer() throws IOException {
        BENCH.close();
    }

    private static Benchmark named(String name) {
        return Suite.all().stream()
                .filter(benchmark -> benchmark.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"signal", "vwap", "filter", "timewindow", "football", "churn", "http"})
    void theOutputIsThatOfPlainJava(String name) throws IOException, InterruptedException {
        Outcome outcome = BENCH.run(named(name));

        assertThat(outcome.failure()).isNull();
        assertThat(outcome.verified()).isNotEmpty().noneMatch(value -> value.contains(": 0 rows"));
        assertThat(outcome.results()).isNotEmpty().allMatch(result -> result.eventsPerSecond() > 0);
        assertThat(JsonLines.of(outcome).getFirst())
                .startsWith("{\"workload\":\"" + name + "\",\"engine\":\"weir\",")
                .contains("\"eventsPerSecond\":", "\"checksum\":", "\"fromRead\":");
        assertThat(BenchPage.of(SETUP, List.of(outcome))).contains("class=\"waterfall\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "feeds"})
    void whatIsRecordedIsReadBack(String name) throws IOException, InterruptedException {
        Outcome outcome = BENCH.run(named(name));

        assertThat(outcome.failure()).isNull();
        assertThat(outcome.verified()).isNotEmpty().noneMatch(value -> value.contains(" 0 "));
        assertThat(outcome.results()).singleElement().matches(result -> result.eventsPerSecond() > 0);
    }

    @Test
    void aMirrorGetsEveryUpdate() throws IOException, InterruptedException {
        Outcome outcome = BENCH.run(named("live"));

        assertThat(outcome.failure()).isNull();
        assertThat(outcome.verified()).singleElement().asString().contains("0000 rows");
        assertThat(outcome.results()).hasSize(4);
    }

    @Test
    void kafkaNeedsABrokerAndLeavesNoTopicThere() throws Exception {
        assertThat(BENCH.run(named("kafka")).skipped())
                .singleElement()
                .asString()
                .contains("--with kafka=");
        KafkaBroker broker = KafkaBroker.shared();

        try (Bench bench =
                new Bench(Setup.forCheck(Setup.Wiring.DIRECT, Map.of("kafka", broker.servers())), doing -> {})) {
            for (String name : List.of("kafka", "kafka-output")) {
                Outcome outcome = bench.run(named(name));

                assertThat(outcome.failure()).isNull();
                assertThat(outcome.verified()).singleElement().asString().doesNotContain(": 0 rows");
                assertThat(outcome.results()).allMatch(result -> result.eventsPerSecond() > 0);
                assertThat(outcome.results().getFirst().peer().eventsPerSecond())
                        .isPositive();
            }
        }
        try (Admin admin = broker.admin()) {
            Await.value(
                    () -> admin.listTopics()
                            .names()
                            .toCompletionStage()
                            .toCompletableFuture()
                            .join(),
                    topics -> topics.stream().noneMatch(topic -> topic.startsWith("weir-bench")));
        }
    }

    @Test
    void loadFromInsideThroughAQueueArrivesWholeAndAWrongRuleIsNoticed() throws IOException, InterruptedException {
        Setup setup = Setup.forCheck(new Setup.Wiring(true, 64, Duration.ofNanos(100)), Map.of());
        String schema = Signals.SCHEMA + "select symbol, lastPrice from StockTick(lastPrice > 50);";
        try (Bench bench = new Bench(setup, doing -> {})) {
            Outcome outcome = bench.run(new Named("threshold", "<b>", on -> {
                for (double threshold : List.of(50.0, 51.0)) {
                    Trial trial = new Trial(on, Signals.TYPE, schema);
                    on.report(trial.at(100_000, Signals.traffic(3)).toResult("paced"));
                    trial.verify("over " + threshold, (tick, number, passed) -> {
                        if (tick.getDouble(1) > threshold) {
                            passed.add(tick.getString(0).hashCode(), tick.getDouble(1));
                        }
                    });
                }
            }));

            assertThat(outcome.verified()).singleElement().asString().startsWith("over 50.0");
            assertThat(outcome.failure()).startsWith("The output is wrong: over 51.0 should be");
            assertThat(outcome.results().getFirst().latency().name()).isEqualTo("feed_load -> results");
            assertThat(JsonLines.of(outcome)).noneMatch(line -> line.contains("checksum"));
            assertThat(BenchPage.of(setup, List.of(outcome))).contains("&lt;b&gt;", "Failed.", "<svg");
        }
    }
}
