package dev.weir.latency;

import dev.weir.latency.report.PathLatency.Bucket;
import dev.weir.latency.report.PathLatency.Summary;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;

/** Makes and reads HdrHistograms of nanoseconds. */
final class Histograms {
    /** A longer latency is recorded as this. */
    static final long HIGHEST_NS = TimeUnit.HOURS.toNanos(1);

    private static final int SIGNIFICANT_DIGITS = 3;
    private static final double BUCKETS_PER_DECADE = 20;

    private Histograms() {}

    static Histogram empty() {
        return new Histogram(HIGHEST_NS, SIGNIFICANT_DIGITS);
    }

    static Summary summarise(Histogram histogram) {
        return new Summary(
                histogram.getTotalCount(),
                Math.round(histogram.getMean()),
                histogram.getValueAtPercentile(50),
                histogram.getValueAtPercentile(99),
                histogram.getValueAtPercentile(99.9),
                histogram.getValueAtPercentile(99.99),
                histogram.getMaxValue());
    }

    static List<Bucket> logBuckets(Histogram histogram) {
        Map<Integer, Long> counts = new TreeMap<>();
        for (HistogramIterationValue step : histogram.recordedValues()) {
            int bucket = (int) (Math.log10((double) Math.max(1, step.getValueIteratedTo())) * BUCKETS_PER_DECADE);
            counts.merge(bucket, step.getCountAtValueIteratedTo(), Long::sum);
        }
        return counts.entrySet().stream()
                .map(count -> new Bucket(edgeNs(count.getKey()), edgeNs(count.getKey() + 1), count.getValue()))
                .toList();
    }

    private static long edgeNs(int bucket) {
        return (long) Math.ceil(Math.pow(10, bucket / BUCKETS_PER_DECADE));
    }
}
