package dev.weir.benchmarks;

import dev.weir.latency.report.Durations;
import dev.weir.latency.report.PathLatency;
import java.util.List;

/** What the benchmarks make of their measurements. */
final class Figures {
    private Figures() {}

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** The mean, the percentiles and the maximum. */
    static List<String> of(PathLatency.Summary summary) {
        return summary.figuresNs().stream().map(Durations::format).toList();
    }
}
