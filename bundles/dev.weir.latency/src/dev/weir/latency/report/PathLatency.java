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

    /** The number of events that took at least {@code fromNs} and less than {@code toNs}. */
    public record Bucket(long fromNs, long toNs, long count) {}

    /** About one second, which ends at {@code timeMs}. */
    public record Interval(long timeMs, long count, long p50Ns, long p99Ns, long maxNs) {}

    /** A distribution in brief. */
    public record Summary(long count, long meanNs, long p50Ns, long p99Ns, long p999Ns, long p9999Ns, long maxNs) {}

    /** A budget such as {@code p99 < 200 us}, and what was measured at that percentile. */
    public record BudgetCheck(double percentile, long limitNs, long actualNs) {
        public boolean holds() {
            return actualNs < limitNs;
        }
    }
}
