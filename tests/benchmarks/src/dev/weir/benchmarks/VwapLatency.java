package dev.weir.benchmarks;

import dev.weir.benchmarks.events.Pool;
import dev.weir.benchmarks.workloads.Vwap;
import dev.weir.latency.report.Durations;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/**
 * How long the engine alone takes over each trade of the {@code vwap} workload. Every trade has one result, so that is
 * the time from one result to the next, with the reading of the clock.
 */
public final class VwapLatency {
    private static final int WARM_LAPS = 2;

    private static final class Stopwatch extends Sink {
        private final Histogram gapsNs = new Histogram(TimeUnit.HOURS.toNanos(1), 2);
        private long lastNs = System.nanoTime();

        @Override
        public void add(long first, long second, long third) {
            super.add(first, second, third);
            long nowNs = System.nanoTime();
            gapsNs.recordValue(nowNs - lastNs);
            lastNs = nowNs;
        }

        void reset() {
            gapsNs.reset();
            lastNs = System.nanoTime();
        }
    }

    private VwapLatency() {}

    public static void main(String[] args) {
        Workload vwap = new Vwap();
        Pool trades = vwap.pool(Pool.Extent.WHOLE);
        List<String> checksums = List.of(measure(vwap, Rival.WEIR, trades), measure(vwap, Rival.ESPER, trades));
        if (!checksums.getFirst().equals(checksums.getLast())) {
            throw new IllegalStateException("The engines' output differs: " + checksums);
        }
    }

    /** Prints the figures of the last lap, and returns the checksum of all. */
    private static String measure(Workload workload, Rival engine, Pool trades) {
        Stopwatch results = new Stopwatch();
        try (Contender contender = workload.start(engine, results)) {
            contender.prepare(trades);
            for (int lap = 0; lap <= WARM_LAPS; lap++) {
                results.reset();
                for (int from = 0; from < trades.events().length; from += Contender.CHUNK) {
                    contender.send(trades, from);
                }
            }
        }
        System.out.printf(
                "%s: mean %s, p50 %s, p99 %s, p99.99 %s%n",
                engine,
                Durations.format(Math.round(results.gapsNs.getMean())),
                Durations.format(results.gapsNs.getValueAtPercentile(50)),
                Durations.format(results.gapsNs.getValueAtPercentile(99)),
                Durations.format(results.gapsNs.getValueAtPercentile(99.99)));
        return results.checksum();
    }
}
