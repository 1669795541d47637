package dev.weir.server.admin;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.JournalStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.latency.report.PathLatency;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import io.prometheus.metrics.model.snapshots.Quantiles;
import io.prometheus.metrics.model.snapshots.SummarySnapshot;
import io.prometheus.metrics.model.snapshots.SummarySnapshot.SummaryDataPointSnapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The server's counters in Prometheus's text format. */
final class Metrics {
    private static final double NS_PER_SECOND = 1e9;

    private final Map<Labels, ApplicationStatus.State> states = new LinkedHashMap<>();
    private final Map<Labels, NodeStatus> nodes = new LinkedHashMap<>();
    private final Map<Labels, JournalStatus> journals = new LinkedHashMap<>();

    private Metrics(List<ApplicationStatus> applications) {
        for (ApplicationStatus application : applications) {
            Labels own = Labels.of("application", application.name());
            states.put(own, application.state());
            application
                    .nodes()
                    .forEach(node -> nodes.put(
                            Labels.of("application", application.name(), "node", node.name(), "kind", node.kind()),
                            node));
            if (application.journal() != null) {
                journals.put(own, application.journal());
            }
        }
    }

    static @Nullable Object write(
            Call call, List<ApplicationStatus> applications, Map<String, List<PathLatency>> latencies)
            throws IOException {
        Metrics metrics = new Metrics(applications);
        MetricSnapshots snapshots = MetricSnapshots.of(
                gauge(
                        metrics.states,
                        "weir_application_running",
                        "1 if the application runs, 0 if it is suspended or failed.",
                        state -> state == ApplicationStatus.State.RUNNING ? 1 : 0),
                metrics.counter("weir_events_in", "Events that reached the node.", NodeStatus::in),
                metrics.counter("weir_events_out", "Events that left the node.", NodeStatus::out),
                metrics.counter("weir_errors", "Events on which the node failed.", NodeStatus::errors),
                metrics.counter("weir_events_dropped", "Events that the node discarded.", NodeStatus::dropped),
                gauge(metrics.nodes, "weir_queued_events", "Events in the channel's queue.", NodeStatus::queued),
                gauge(
                        metrics.nodes,
                        "weir_state_bytes",
                        "The estimated size of the rules' state.",
                        NodeStatus::stateBytes),
                gauge(metrics.journals, "weir_journal_bytes", "The size of the journal.", JournalStatus::sizeBytes),
                gauge(
                        metrics.journals,
                        "weir_journal_writable",
                        "0 while the disk refuses, else 1.",
                        journal -> journal.refusal() == null ? 1 : 0),
                gauge(
                        metrics.journals,
                        "weir_snapshot_pause_seconds",
                        "How long processing stood still for the last snapshot.",
                        journal -> journal.snapshot().pauseNs() / NS_PER_SECOND),
                gauge(
                        metrics.journals,
                        "weir_snapshot_timestamp_seconds",
                        "When the last snapshot was taken; 0 if none has been since the start.",
                        journal -> journal.snapshot().takenMs() / 1e3),
                latency(latencies));
        try (OutputStream out = call.answer(PrometheusTextFormatWriter.CONTENT_TYPE)) {
            PrometheusTextFormatWriter.create().write(out, snapshots);
        }
        return null;
    }

    private MetricSnapshot counter(String name, String help, ToLongFunction<NodeStatus> value) {
        CounterSnapshot.Builder counter = CounterSnapshot.builder().name(name).help(help);
        nodes.forEach((labels, node) -> counter.dataPoint(CounterDataPointSnapshot.builder()
                .labels(labels)
                .value((double) value.applyAsLong(node))
                .build()));
        return counter.build();
    }

    private static <T> MetricSnapshot gauge(
            Map<Labels, T> subjects, String name, String help, ToDoubleFunction<T> value) {
        GaugeSnapshot.Builder gauge = GaugeSnapshot.builder().name(name).help(help);
        subjects.forEach((labels, subject) -> gauge.dataPoint(GaugeDataPointSnapshot.builder()
                .labels(labels)
                .value(value.applyAsDouble(subject))
                .build()));
        return gauge.build();
    }

    private static MetricSnapshot latency(Map<String, List<PathLatency>> latencies) {
        SummarySnapshot.Builder summary = SummarySnapshot.builder()
                .name("weir_latency_seconds")
                .help("From the source to the sink, since the last reset.");
        latencies.forEach((application, paths) ->
                paths.forEach(path -> summary.dataPoint(SummaryDataPointSnapshot.builder()
                        .labels(Labels.of("application", application, "from", path.from(), "to", path.to()))
                        .count(path.count())
                        .sum(path.meanNs() / NS_PER_SECOND * path.count())
                        .quantiles(Quantiles.builder()
                                .quantile(0.5, path.p50Ns() / NS_PER_SECOND)
                                .quantile(0.99, path.p99Ns() / NS_PER_SECOND)
                                .quantile(0.999, path.p999Ns() / NS_PER_SECOND)
                                .quantile(0.9999, path.p9999Ns() / NS_PER_SECOND)
                                .quantile(1, path.maxNs() / NS_PER_SECOND)
                                .build())
                        .build())));
        return summary.build();
    }
}
