package dev.weir.latency;

import dev.weir.api.probe.Probe;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One application's latency. It outlives redeployments, so that a chart shows before and after. Thread-safe. */
public final class LatencyMonitor {
    private final String application;
    private final Stalls stalls;
    private final Supplier<List<Probe>> probes;
    private final Map<List<String>, PathRecorder> paths = new ConcurrentHashMap<>();
    private volatile Blame blame;
    private volatile LatencyMode mode = LatencyMode.SAMPLED;
    private volatile List<Budget> budgets = List.of();
    private volatile long startedMs = System.currentTimeMillis();

    public LatencyMonitor(String application, Stalls stalls, Supplier<List<Probe>> probes) {
        this.application = application;
        this.stalls = stalls;
        this.probes = probes;
        blame = new Blame(stalls, new NodeCode(Map.of()));
    }

    public LatencyMode mode() {
        return mode;
    }

    public void setMode(LatencyMode newMode) {
        mode = newMode;
        // The modes keep different numbers of slow events, so what an event has to beat changes.
        paths.values().forEach(PathRecorder::collect);
    }

    public void setBudgets(List<Budget> newBudgets) {
        budgets = List.copyOf(newBudgets);
    }

    /** For one thread that starts journeys. */
    public Sampler newSampler() {
        return new Sampler(this);
    }

    /** The recorder of a path, made on first use. Callers keep it. */
    public PathRecorder path(Station from, Station sink) {
        return paths.computeIfAbsent(List.of(from.name(), sink.name()), key -> {
            List<LongConsumer> watchers = probes.get().stream()
                    .flatMap(probe -> Stream.ofNullable(probe.watch(application, from.name(), sink.name())))
                    .toList();
            return new PathRecorder(from.name(), sink, this, watchers);
        });
    }

    /** Forgets the paths that begin or end at a node that is gone. */
    public void retainNodes(Set<String> names) {
        paths.keySet().removeIf(ends -> !names.containsAll(ends));
    }

    /** Names, for each node, the classes that show on a stack that a thread was in it. */
    public void setNodeClasses(Map<String, Set<String>> classesByNode) {
        blame = new Blame(stalls, new NodeCode(Map.copyOf(classesByNode)));
    }

    /** Call once a second. */
    public void endSecond(long nowMs) {
        for (PathRecorder path : paths.values()) {
            path.endSecond(nowMs);
            path.captures().keySet().forEach(capture -> capture.complete(blame));
        }
    }

    public void reset() {
        paths.values().forEach(PathRecorder::reset);
        startedMs = System.currentTimeMillis();
    }

    /** The paths that have seen an event, without traces. */
    public List<PathLatency> paths() {
        return paths.values().stream()
                .map(path -> path.report(budgets))
                .filter(path -> path.count() > 0)
                .sorted(Comparator.comparing(PathLatency::from).thenComparing(PathLatency::to))
                .toList();
    }

    public LatencyReport report() {
        List<Trace> traces = new ArrayList<>();
        for (PathRecorder path : paths.values()) {
            path.captures().forEach((capture, sampled) -> {
                capture.complete(blame);
                traces.add(capture.toTrace(sampled));
            });
        }
        traces.sort(Comparator.comparingLong(Trace::totalNs).reversed());
        return new LatencyReport(
                LatencyReport.FORMAT,
                application,
                mode,
                startedMs,
                System.currentTimeMillis() - startedMs,
                paths(),
                traces,
                stalls.collectionsSince(startedMs));
    }
}
