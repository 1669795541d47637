package dev.weir.latency.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The latency from one source to one sink.
 *
 * @param histogram the buckets that hold events, about twenty to a power of ten
 * @param intervals the seconds in which events arrived, of the last hour
 * @param sinceDue the latency from the events' {@code clientTimestamp}, if they have one
 */
public record PathLatency(
        String from,
        String to,
        long count,
        long meanNs,
        long p50Ns,
        long p99Ns,
        long p999Ns,
        long p9999Ns,
        long maxNs,
        List<Bucket> histogram,
        List<Interval> intervals,
        @Nullable Summary sinceDue,
        List<BudgetCheck> budgets) {

    /** Such as {@code feed -> alerts}. */
    public String name() {
        return from + " -> " + to;
    }

    public Summary summary() {
        return new Summary(count, meanNs, p50Ns, p99Ns, p999Ns, p9999Ns, maxNs);
    }

    /** The number of events that took at least {@code fromNs} and less than {@code toNs}. */
    public record Bucket(long fromNs, long toNs, long count) {}

    /** About one second, which ends at {@code timeMs}. */
    public record Interval(long timeMs, long count, long p50Ns, long p99Ns, long maxNs) {}

    /** A distribution in brief. */
    public record Summary(long count, long meanNs, long p50Ns, long p99Ns, long p999Ns, long p9999Ns, long maxNs) {
        /** The mean, the four percentiles and the maximum. */
        public List<Long> figuresNs() {
            return List.of(meanNs, p50Ns, p99Ns, p999Ns, p9999Ns, maxNs);
        }
    }

    /** A budget such as {@code p99 < 200 us}, and what was measured at that percentile. */
    public record BudgetCheck(double percentile, long limitNs, long actualNs) {
        public boolean holds() {
            return actualNs < limitNs;
        }

        @Override
        public String toString() {
            return "p%s is %s, %s the budget of %s"
                    .formatted(
                            String.valueOf(percentile).replaceFirst("\\.0$", ""),
                            Durations.format(actualNs),
                            holds() ? "within" : "OVER",
                            Durations.format(limitNs));
        }
    }
}
