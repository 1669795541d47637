package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.suite.Trial.Traffic;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * An average by key over a sliding time window. The clock is the events' own: that fixes how many the window holds, and
 * lets every average be checked.
 */
final class TimeWindows implements Benchmark {
    private static final int KEYS = 1_000;
    private static final EventType SAMPLE = EventType.of(
            "Sample",
            new Property("sensor", Scalar.INT),
            new Property("value", Scalar.DOUBLE),
            new Property("ts", Scalar.LONG));

    private record Variant(String period, long periodMs, long eventsPerMs) {
        long held() {
            return periodMs * eventsPerMs;
        }
    }

    @Override
    public String name() {
        return "timewindow";
    }

    @Override
    public String description() {
        return "Each event gives its sensor's average over a sliding window of event time, for 1,000 sensors.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        List<Row> lap = Laps.of(SAMPLE, (sample, index, random) -> {
            sample.setInt(0, random.nextInt(KEYS));
            sample.setDouble(1, Laps.exactPrice(random));
        });
        List<Variant> large = List.of(new Variant("1 sec", 1_000, 3_000), new Variant("1 min", 60_000, 100));
        for (Variant variant : bench.length().pick(List.of(new Variant("1 sec", 1_000, 3)), large, large)) {
            String rule = "select sensor, avg(value) as average, ts from Sample#time(%s) group by sensor;"
                    .formatted(variant.period);
            Trial trial = new Trial(
                    bench,
                    bench.newProject(),
                    SAMPLE.name(),
                    Laps.schema(SAMPLE) + rule,
                    Trial.PROCESSOR + "(timeField = ts)");
            bench.report(trial.flatOut(Traffic.of(List.of(lap), Stamp.clock("ts", variant.eventsPerMs)))
                    .toResult(String.format(Locale.ROOT, "%s, holding %,d", variant.period, variant.held()))
                    .published("WSO2: 100,000 a second"));
            trial.verify(variant.period, new Averages(lap, variant));
        }
    }

    private static final class Averages implements Model {
        private final List<Row> lap;
        private final Variant window;
        private final double[] sums = new double[KEYS];
        private final long[] counts = new long[KEYS];
        private long oldest;

        Averages(List<Row> lap, Variant window) {
            this.lap = lap;
            this.window = window;
        }

        @Override
        public void on(Row sample, long number, Checksum results) {
            long nowMs = number / window.eventsPerMs;
            while (oldest < (nowMs - window.periodMs + 1) * window.eventsPerMs) {
                count(lap.get((int) (oldest++ % lap.size())), -1);
            }
            count(sample, 1);
            int sensor = sample.getInt(0);
            results.add(sensor, sums[sensor] / counts[sensor]);
        }

        private void count(Row sample, int sign) {
            sums[sample.getInt(0)] += sign * sample.getDouble(1);
            counts[sample.getInt(0)] += sign;
        }
    }
}
