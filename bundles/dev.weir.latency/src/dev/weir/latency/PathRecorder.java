package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.BudgetCheck;
import dev.weir.latency.report.PathLatency.Interval;
import dev.weir.latency.report.PathLatency.Summary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.HdrHistogram.Histogram;

/** Records the latency from one source to one sink. Any thread may call it.
 *
 * <p>Watching must not cause the latency that it shows. Events take only the lock {@code writing}, which a reader holds
 * just long enough to exchange or copy references; it computes under this object's own.
 */
public final class PathRecorder {
    /** For an event that does not say when it was due. */
    public static final long NOT_DUE = 0;

    private static final int INTERVALS_KEPT = 3_600;

    private final String from;
    private final Station sink;
    private final LatencyMonitor monitor;
    private final LongConsumer[] probes;
    private final Histogram total = Histograms.empty();
    private final Histogram sinceDue = Histograms.empty();
    private final Histogram second = Histograms.empty();
    private final Deque<Interval> intervals = new ArrayDeque<>();
    private Fresh spare = new Fresh();

    private final Object writing = new Object();
    private Fresh fresh = new Fresh();
    private KeptTraces traces;

    /** What has been recorded since a reader last looked. */
    private static final class Fresh {
        final Histogram latency = Histograms.empty();
        final Histogram sinceDue = Histograms.empty();
    }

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
        synchronized (writing) {
            fresh.latency.recordValue(latencyNs);
            // Outside this range the property holds something else, or the two clocks disagree.
            if (lateNs >= 0 && lateNs <= Histograms.HIGHEST_NS) {
                fresh.sinceDue.recordValue(lateNs);
            }
            traces.offer(journey, event, arrivalNs, departureNs, monitor.mode());
        }
        for (LongConsumer probe : probes) {
            probe.accept(latencyNs);
        }
    }

    /** Exchanges what the events write to, and adds it to the totals. */
    private void collect() {
        Fresh full;
        synchronized (writing) {
            full = fresh;
            fresh = spare;
        }
        total.add(full.latency);
        second.add(full.latency);
        sinceDue.add(full.sinceDue);
        full.latency.reset();
        full.sinceDue.reset();
        spare = full;
    }

    synchronized void endSecond(long nowMs) {
        collect();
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
        synchronized (writing) {
            traces.endSecond();
        }
    }

    synchronized void reset() {
        KeptTraces none = new KeptTraces(sink);
        synchronized (writing) {
            traces = none;
        }
        collect();
        total.reset();
        sinceDue.reset();
        second.reset();
        intervals.clear();
    }

    /** Each kept trace once, and whether it is in the fair sample. */
    Map<Capture, Boolean> captures() {
        List<Capture> slow;
        List<Capture> sample;
        synchronized (writing) {
            slow = traces.slow();
            sample = traces.sample();
        }
        Map<Capture, Boolean> all = new IdentityHashMap<>();
        slow.forEach(capture -> all.put(capture, false));
        sample.forEach(capture -> all.put(capture, true));
        return all;
    }

    synchronized PathLatency report(List<Budget> budgets) {
        collect();
        Summary summary = Histograms.summarise(total);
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
                Histograms.logBuckets(total),
                List.copyOf(intervals),
                sinceDue.getTotalCount() == 0 ? null : Histograms.summarise(sinceDue),
                budgets.stream()
                        .filter(budget ->
                                budget.from().equals(from) && budget.to().equals(sink.name()))
                        .map(budget -> new BudgetCheck(
                                budget.percentile(), budget.limitNs(), total.getValueAtPercentile(budget.percentile())))
                        .toList());
    }
}
