package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.LatencyMode;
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

/**
 * Records the latency from one source to one sink. Any thread may call it.
 *
 * <p>Watching must not cause the latency that it shows, so an event takes no lock. It writes to a {@link Tally}, which
 * readers exchange for an empty one and add up under this object's lock.
 */
public final class PathRecorder {
    /** For an event that does not say when it was due. */
    public static final long NOT_DUE = 0;

    private static final int INTERVALS_KEPT = 3_600;
    private static final int WORST_KEPT = 300;

    private final String from;
    private final Station sink;
    private final LatencyMonitor monitor;
    private final LongConsumer[] probes;
    private final Histogram total = Histograms.empty();
    private final Histogram sinceDue = Histograms.empty();
    private final Histogram second = Histograms.empty();
    private final Deque<Interval> intervals = new ArrayDeque<>();
    private final Deque<Capture> worstOfSeconds = new ArrayDeque<>();
    private final Tallies<Tally> tallies;
    private Tally spare;
    private KeptTraces traces;

    /** What has been recorded since a reader last looked. */
    private record Tally(Histogram latency, Histogram sinceDue, KeptTraces traces) {
        Tally(Station sink) {
            this(Histograms.empty(), Histograms.empty(), new KeptTraces(sink));
        }

        void count(long latencyNs, long sinceDueNs) {
            latency.recordValue(latencyNs);
            // Outside this range the property holds something else, or the two clocks disagree.
            if (sinceDueNs >= 0 && sinceDueNs <= Histograms.HIGHEST_NS) {
                sinceDue.recordValue(sinceDueNs);
            }
        }
    }

    PathRecorder(String from, Station sink, LatencyMonitor monitor, List<LongConsumer> probes) {
        this.from = from;
        this.sink = sink;
        this.monitor = monitor;
        this.probes = probes.toArray(LongConsumer[]::new);
        this.traces = new KeptTraces(sink);
        tallies = new Tallies<>(() -> new Tally(sink));
        spare = new Tally(sink);
    }

    /**
     * Records an event that has been through the sink.
     *
     * @param arrivalNs when it entered the sink, by {@link System#nanoTime()}
     * @param dueEpochNs when its sender was due to send it, or {@link #NOT_DUE}
     * @return the latency up to which an event that is not traced would only be counted
     */
    public long record(Journey journey, Row event, long arrivalNs, long dueEpochNs) {
        long departureNs = journey.isTraced() ? System.nanoTime() : arrivalNs;
        long latencyNs = latencyNs(journey, arrivalNs);
        long slowAboveNs;
        Tallies.Slot<Tally> slot = tallies.claim();
        try {
            Tally fresh = slot.tally();
            fresh.count(latencyNs, sinceDueNs(arrivalNs, dueEpochNs));
            fresh.traces.offer(journey, event, arrivalNs, departureNs, monitor.mode());
            slowAboveNs = fresh.traces.slowAboveNs();
        } finally {
            slot.release();
        }
        showToProbes(latencyNs);
        return slowAboveNs;
    }

    static long latencyNs(Journey journey, long arrivalNs) {
        return Math.clamp(arrivalNs - journey.startNs(), 0, Histograms.HIGHEST_NS);
    }

    static long sinceDueNs(long arrivalNs, long dueEpochNs) {
        return EpochClock.toEpochNs(arrivalNs) - dueEpochNs;
    }

    void showToProbes(long latencyNs) {
        for (LongConsumer probe : probes) {
            probe.accept(latencyNs);
        }
    }

    /** Adds so many events to the histograms. */
    void count(long[] latenciesNs, long[] sinceDueNs, int events) {
        Tallies.Slot<Tally> slot = tallies.claim();
        try {
            Tally fresh = slot.tally();
            for (int i = 0; i < events; i++) {
                fresh.count(latenciesNs[i], sinceDueNs[i]);
            }
        } finally {
            slot.release();
        }
    }

    /** Exchanges what the events write to, and adds it to the totals. */
    synchronized void collect() {
        LatencyMode mode = monitor.mode();
        for (Tallies.Slot<Tally> slot : tallies.slots()) {
            Tally full = slot.exchange(new Tally(spare.latency, spare.sinceDue, traces.next(mode)));
            total.add(full.latency);
            second.add(full.latency);
            sinceDue.add(full.sinceDue);
            traces.addAll(full.traces, mode);
            full.latency.reset();
            full.sinceDue.reset();
            spare = full;
        }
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
        Capture worst = traces.endSecond();
        if (worst != null) {
            worstOfSeconds.addLast(worst);
        }
        if (worstOfSeconds.size() > WORST_KEPT) {
            worstOfSeconds.removeFirst();
        }
    }

    synchronized void reset() {
        traces = new KeptTraces(sink);
        for (Tallies.Slot<Tally> slot : tallies.slots()) {
            slot.exchange(new Tally(sink));
        }
        total.reset();
        sinceDue.reset();
        second.reset();
        intervals.clear();
        worstOfSeconds.clear();
    }

    /** Each kept trace once, and whether it is in the fair sample. */
    synchronized Map<Capture, Boolean> captures() {
        collect();
        Map<Capture, Boolean> all = new IdentityHashMap<>();
        worstOfSeconds.forEach(capture -> all.put(capture, false));
        traces.slow().forEach(capture -> all.put(capture, false));
        traces.sample().forEach(capture -> all.put(capture, true));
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
