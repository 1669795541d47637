package dev.weir.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.probe.EpochClock;
import dev.weir.engine.Rows;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.Trace;
import dev.weir.network.NetworkTestBase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TraceTest extends NetworkTestBase {
    private LatencyReport report() {
        return network.application.latency().report();
    }

    @Test
    void hopsAreInOrderAndAccountForTheWholeTimeThroughQueuesFanOutDerivedStreamsAndTimers() {
        network.script("pass", (event, origin, emitter) -> emitter.emit(event));
        network.deploy(FEED + """
                channel queue(capacity = 8)
                processor rules: "rules.epl"
                pojo relay: Relay(script = pass) emits Tick
                pojo near: Sink
                pojo far: Sink
                feed -> near
                feed -> relay -> queue -> rules -> far
                """, """
                @Name('derive') insert into Derived select n from Tick;
                @Name('derived') select n from Derived;
                @Name('late') select a.n as n from pattern [a=Tick -> timer:interval(10 msec)];
                """);
        network.send(1);
        List<Trace> traces = Await.value(() -> report().traces(), found -> found.size() == 4);

        assertThat(traces)
                .extracting(trace -> trace.hops().stream().map(Hop::label).collect(Collectors.joining(" ")))
                .containsExactlyInAnyOrder(
                        "feed near",
                        "feed relay",
                        "feed relay queue rules[derive] rules[late] rules[derived] far",
                        "rules[late] far");
        for (Trace trace : traces) {
            long timeNs = 0;
            for (Hop hop : trace.hops()) {
                assertThat(hop.enterNs()).isEqualTo(timeNs).isLessThanOrEqualTo(hop.exitNs());
                timeNs = hop.exitNs();
            }
            assertThat(trace.hops().getLast().enterNs()).isEqualTo(trace.totalNs());
            assertThat(trace.event()).containsEntry("n", "1");
        }
    }

    @Test
    void percentilesAgreeWithThePojosOwnMeasurement() {
        List<Long> own = new ArrayList<>();
        network.script("keep", (event, origin, emitter) -> own.add(System.nanoTime() - origin.startNs()));
        network.deploy(STRAIGHT, "select Functions.churn(n) from Tick;");
        network.send(
                LongStream.range(0, 101).map(i -> i < 40 ? 1 : i < 90 ? 4 : 10).toArray());

        Collections.sort(own);
        PathLatency path = report().paths().getFirst();
        assertThat(path.count()).isEqualTo(101);
        // The POJO reads the clock a moment after Weir, and the thread may lose its core just then.
        assertThat(path.p50Ns()).isBetween(own.get(45) * 95 / 100, own.get(50) * 101 / 100);
        assertThat(path.p99Ns()).isBetween(own.get(94) * 95 / 100, own.get(99) * 101 / 100);
        assertThat(path.histogram().stream()
                        .mapToLong(PathLatency.Bucket::count)
                        .sum())
                .isEqualTo(101);
    }

    @Test
    void eachModeKeepsWhatItPromisesWithoutARedeployment() {
        network.script("keep", (event, origin, emitter) -> {});
        network.deploy(STRAIGHT, "select n from Tick;");
        Map<LatencyMode, List<Trace>> traces = new HashMap<>();
        for (LatencyMode mode : LatencyMode.values()) {
            network.application.latency().setMode(mode);
            network.application.latency().reset();
            network.send(new long[20_000]);
            assertThat(report().paths().getFirst().count()).isEqualTo(20_000);
            assertThat(report().traces().getFirst().totalNs())
                    .isGreaterThan(report().paths().getFirst().maxNs() * 99 / 100);
            traces.put(mode, report().traces());
        }
        assertThat(traces.get(LatencyMode.HISTOGRAM))
                .allMatch(trace -> trace.hops().isEmpty());
        assertThat(traces.get(LatencyMode.SAMPLED))
                .hasSizeLessThan(200)
                .anyMatch(trace -> trace.sampled() && trace.hops().size() == 3);
        assertThat(traces.get(LatencyMode.FULL))
                .hasSizeBetween(1_000, 1_101)
                .allMatch(trace -> trace.hops().size() == 3);
    }

    @Test
    void threadsThatRecordWhileAnotherReadsLoseNoEvent() throws InterruptedException {
        var monitor = new LatencyMonitor("test", new Stalls(), List::of);
        var source = new Station(0, "feed", "adapter", false);
        PathRecorder path = monitor.path(source, new Station(1, "sink", "pojo", false));
        Row event = Rows.writer(EventType.of("Tick"));
        Runnable recording = () -> {
            var journey = new Journey();
            for (int latencyNs = 1; latencyNs <= 200_000; latencyNs++) {
                journey.start(source, 0, false);
                path.record(journey, event, latencyNs, PathRecorder.NOT_DUE);
            }
        };
        List<Thread> writers = Stream.generate(() -> Thread.ofPlatform().start(recording))
                .limit(3)
                .toList();
        for (Thread writer : writers) {
            while (!writer.join(Duration.ZERO)) {
                monitor.endSecond(0);
            }
        }

        assertThat(monitor.paths().getFirst().count()).isEqualTo(600_000);
        assertThat(monitor.report().traces().subList(0, 4))
                .extracting(Trace::totalNs)
                .containsExactly(200_000L, 200_000L, 200_000L, 199_999L);
    }

    @Test
    void aBatchIsCountedInFullOnEachPathAndItsSlowEventsAreKept() {
        var monitor = new LatencyMonitor("test", new Stalls(), List::of);
        var source = new Station(0, "feed", "adapter", false);
        PathRecorder busy = monitor.path(source, new Station(1, "busy", "pojo", false));
        PathRecorder rare = monitor.path(source, new Station(2, "rare", "pojo", false));
        Row event = Rows.writer(EventType.of("Tick"));
        var journey = new Journey();
        journey.start(source, 0, false);
        var batch = new BatchRecorder();

        for (int n = 1; n <= 1_000; n++) {
            long arrivalNs = n == 700 ? 2_000 : 1_000;
            batch.record(n % 400 == 0 ? rare : busy, journey, event, arrivalNs, EpochClock.toEpochNs(-10));
        }
        batch.endBatch();

        assertThat(monitor.paths()).extracting(PathLatency::count).containsExactly(998L, 2L);
        assertThat(monitor.paths().getFirst().sinceDue())
                .isEqualTo(new PathLatency.Summary(998, 1_011, 1_010, 1_010, 2_010, 2_010, 2_010));
        assertThat(monitor.report().traces().getFirst().totalNs()).isEqualTo(2_000);
    }

    @Test
    void budgetsAndSecondsOutliveARedeployment() {
        String budgeted = STRAIGHT + "budget feed -> sink: p50 < %s\n";
        network.deploy(budgeted.formatted("1 ms"), "select Functions.churn(2) from Tick;");
        network.send(1, 2);
        network.application.inspect();
        assertThat(report().paths().getFirst().budgets().getFirst().toString())
                .matches("p50 is .*, OVER the budget of 1.00 ms");

        network.deploy(budgeted.formatted("60 sec"), "select n from Tick;");
        network.send(3);
        network.application.inspect();
        PathLatency path = report().paths().getFirst();
        assertThat(path.budgets().getFirst().holds()).isTrue();
        assertThat(path.intervals()).extracting(PathLatency.Interval::count).containsExactly(2L, 1L);
    }
}
