package dev.weir.ui.designer.live;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.ConnectionStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.ide.design.LinkId;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.BudgetCheck;
import dev.weir.latency.report.Trace;
import dev.weir.ui.designer.paint.Readings;
import dev.weir.ui.editor.widgets.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A running application's counters and latency at one moment. Rates come from two samples. */
public record Sample(long takenNs, ApplicationStatus status, LatencyReport latency) {
    public Readings readingsSince(@Nullable Sample earlier) {
        Map<String, List<Long>> staysNs = new HashMap<>();
        latency.traces().stream()
                .filter(Trace::sampled)
                .forEach(trace -> trace.hops().stream()
                        .collect(Collectors.groupingBy(Hop::node, Collectors.summingLong(Hop::durationNs)))
                        .forEach((node, ns) -> staysNs.computeIfAbsent(node, unused -> new ArrayList<>())
                                .add(ns)));
        var gauges = new HashMap<String, Readings.Gauge>();
        status.nodes()
                .forEach(node -> gauges.put(node.name(), gauge(node, staysNs.getOrDefault(node.name(), List.of()))));
        boolean comparable = earlier != null && earlier.status.deployedMs() == status.deployedMs();
        return new Readings(gauges, earlier != null && comparable ? ratesSince(earlier) : Map.of());
    }

    private Map<LinkId, Double> ratesSince(Sample earlier) {
        double seconds = Math.max(1, takenNs - earlier.takenNs) / 1e9;
        Map<LinkId, Long> before = earlier.eventsByLink();
        var rates = new HashMap<LinkId, Double>();
        eventsByLink().forEach((link, events) -> rates.put(link, (events - before.getOrDefault(link, 0L)) / seconds));
        return rates;
    }

    private Map<LinkId, Long> eventsByLink() {
        return status.connections().stream()
                .collect(Collectors.toMap(
                        link -> new LinkId(link.from(), link.to()), ConnectionStatus::events, Long::sum));
    }

    /** Trouble comes first, since the end of the line may be cut off. */
    private Readings.Gauge gauge(NodeStatus node, List<Long> staysNs) {
        var parts = new ArrayList<String>();
        if (node.errors() > 0) {
            parts.add(Values.count(node.errors(), "error"));
        }
        if (node.dropped() > 0) {
            parts.add(String.format(Locale.ROOT, "%,d dropped", node.dropped()));
        }
        OptionalDouble fill = OptionalDouble.empty();
        if (node.capacity() > 0) {
            fill = OptionalDouble.of(Math.min(1, (double) node.queued() / node.capacity()));
            parts.add(Math.round(100 * fill.getAsDouble()) + "% full");
        }
        List<PathLatency> arriving = latency.paths().stream()
                .filter(path -> path.to().equals(node.name()) && path.count() > 0)
                .toList();
        Optional<BudgetCheck> tightest = arriving.stream()
                .flatMap(path -> path.budgets().stream())
                .max(Comparator.comparingDouble(budget -> (double) budget.actualNs() / budget.limitNs()));
        tightest.map(Sample::describe)
                .or(() -> arriving.stream()
                        .map(PathLatency::p99Ns)
                        .max(Long::compare)
                        .map(ns -> "total p99 " + Durations.format(ns)))
                .or(() -> p99(staysNs).map(ns -> "p99 " + Durations.format(ns)))
                .ifPresent(parts::add);
        boolean alarming = node.errors() > 0
                || node.dropped() > 0
                || !tightest.map(BudgetCheck::holds).orElse(true);
        return new Readings.Gauge(String.join(" · ", parts), alarming, fill);
    }

    private static String describe(BudgetCheck budget) {
        return "p"
                + BigDecimal.valueOf(budget.percentile()).stripTrailingZeros().toPlainString() + " "
                + Durations.format(budget.actualNs()) + (budget.holds() ? " within " : " over ")
                + Durations.format(budget.limitNs());
    }

    private static Optional<Long> p99(List<Long> staysNs) {
        return staysNs.stream().sorted().skip(staysNs.size() * 99L / 100).findFirst();
    }
}
