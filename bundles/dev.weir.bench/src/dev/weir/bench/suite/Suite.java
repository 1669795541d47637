package dev.weir.bench.suite;

import dev.weir.bench.Benchmark;
import java.util.List;

/** Weir's own benchmarks. */
public final class Suite {
    private Suite() {}

    /** In the order of the report. */
    public static List<Benchmark> all() {
        return List.of(
                new Signals(),
                new Vwap(),
                new Filters(),
                new TimeWindows(),
                new Football(),
                new Churn(),
                new KafkaPartition(),
                new KafkaWrites(),
                new HttpPosts(),
                new Databases(),
                new LiveUpdates(),
                new Replays(),
                new FeedPages());
    }
}
