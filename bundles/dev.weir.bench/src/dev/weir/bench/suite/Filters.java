package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.suite.Trial.Traffic;
import java.io.IOException;
import java.util.List;

/** The least that a rule can do, so the figure is mostly that of the way in and out. */
final class Filters implements Benchmark {
    private static final EventType SAMPLE =
            EventType.of("Sample", new Property("ts", Scalar.LONG), new Property("value", Scalar.DOUBLE));

    private record Variant(String name, String rule, double passesUpTo) {
        static Variant passing(String name, double share) {
            return new Variant(name, "select ts, value from Sample(value <= " + share + ");", share);
        }
    }

    @Override
    public String name() {
        return "filter";
    }

    @Override
    public String description() {
        return "Events of a time and a number go straight through, or through a filter on the number.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Traffic samples = Traffic.of(List.of(Laps.of(SAMPLE, (sample, index, random) -> {
            sample.setLong(0, index);
            sample.setDouble(1, random.nextDouble());
        })));
        for (Variant variant : List.of(
                new Variant("pass-through", "select * from Sample;", 1),
                Variant.passing("all pass", 1),
                Variant.passing("half pass", 0.5),
                Variant.passing("a quarter pass", 0.25))) {
            Trial trial = new Trial(bench, SAMPLE.name(), Laps.schema(SAMPLE) + variant.rule);
            bench.report(trial.flatOut(samples).toResult(variant.name).published("WSO2: 900,000 a second"));
            trial.verify(variant.name, (sample, number, passed) -> {
                if (sample.getDouble(1) <= variant.passesUpTo) {
                    passed.add(sample.getLong(0), sample.getDouble(1));
                }
            });
        }
    }
}
