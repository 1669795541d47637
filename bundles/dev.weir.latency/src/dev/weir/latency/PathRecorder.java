package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.BudgetCheck;
import dev.weir.latency.report.PathLatency.Interval;
import dev.weir.latency.report.PathLatency.Summary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.HdrHistogram.Histogram;

/** Records the latency from one source to one sink. Any thread may call it; readers copy and then compute. */
public final class PathRecorder {
    /** For an event that does not say when it was due. */
    public static final long NOT_DUE = 0;

    private static final int INTERVALS_KEPT = 3_600;

    private final String from;
    private final Station sink;
    private final LatencyMonitor monitor;
    private final LongConsumer[] probes;
    private final Histogram total = Histograms.withDigits(3);
    private final Histogram sinceDue = Histograms.withDigits(3);
    private final Histogram second = Histograms.withDigits(2);
    private final Deque<Interval> intervals = new ArrayDeque<>();
    private KeptTraces traces;

    PathRecorder(String from, Station sink, LatencyMonitor monitor, List<LongConsumer> probes) {
        this.from = from;
        this.sink = sink;
        this.monitor = monitor;
        this.probes = probes.toArray(LongConsumer[]::new);
        this.traces = new KeptTraces(sink);
    }

    /**
     * Records an event that has been through the sink.
     *
     * @param arrivalNs when it entered the sink, by {@link System#nanoTime()}
     * @param dueEpochNs when its sender was due to send it, or {@link #NOT_DUE}
     */
    public void record(Journey journey, Row event, long arrivalNs, long dueEpochNs) {
        long departureNs = journey.isTraced() ? System.nanoTime() : arrivalNs;
        long latencyNs = Math.clamp(arrivalNs - journey.startNs(), 0, Histograms.HIGHEST_NS);
        long lateNs = EpochClock.toEpochNs(arrivalNs) - dueEpochNs;
        synchronized (this) {
            total.recordValue(latencyNs);
            second.recordValue(latencyNs);
            // Outside this range the property holds something else, or the two clocks disagree.
            if (lateNs >= 0 && lateNs <= Histograms.HIGHEST_NS) {
                sinceDue.recordValue(lateNs);
            }
            traces.offer(journey, event, arrivalNs, departureNs, monitor.mode());
        }
        for (LongConsumer probe : probes) {
            probe.accept(latencyNs);
        }
    }

    synchronized void endSecond(long nowMs) {
        if (second.getTotalCount() > 0) {
            intervals.addLast(new Interval(
                    nowMs,
                    second.getTotalCount(),
                    second.getValueAtPercentile(50),
                    second.getValueAtPercentile(99),
                    second.getMaxValue()));
            second.reset();
        }
        if (intervals.size() > INTERVALS_KEPT) {
            intervals.removeFirst();
        }
        traces.endSecond();
    }

    synchronized void reset() {
        total.reset();
        sinceDue.reset();
        second.reset();
        intervals.clear();
        traces = new KeptTraces(sink);
    }

    synchronized Map<Capture, Boolean> captures() {
        return traces.all();
    }

    PathLatency report(List<Budget> budgets) {
        Histogram all = Histograms.withDigits(3);
        Histogram late = Histograms.withDigits(3);
        List<Interval> seconds;
        synchronized (this) {
            all.add(total);
            late.add(sinceDue);
            seconds = List.copyOf(intervals);
        }
        Summary summary = Histograms.summarise(all);
        return new PathLatency(
                from,
                sink.name(),
                summary.count(),
                summary.meanNs(),
                summary.p50Ns(),
                summary.p99Ns(),
                summary.p999Ns(),
                summary.p9999Ns(),
                summary.maxNs(),
                Histograms.logBuckets(all),
                seconds,
                late.getTotalCount() == 0 ? null : Histograms.summarise(late),
                budgets.stream()
                        .filter(budget ->
                                budget.from().equals(from) && budget.to().equals(sink.name()))
                        .map(budget -> new BudgetCheck(
                                budget.percentile(), budget.limitNs(), all.getValueAtPercentile(budget.percentile())))
                        .toList());
    }
}
