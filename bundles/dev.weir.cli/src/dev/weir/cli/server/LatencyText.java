package dev.weir.cli.server;

import static dev.weir.latency.report.Durations.format;

import dev.weir.cli.Printable;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.Summary;
import dev.weir.latency.report.Trace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A latency report for a terminal. */
final class LatencyText {
    private static final int SLOWEST_SHOWN = 3;
    private static final int BAR_WIDTH = 24;
    private static final int FRAMES_SHOWN = 3;
    private static final String NEW_LINE = System.lineSeparator();

    private LatencyText() {}

    static String of(LatencyReport report) {
        List<String> parts = new ArrayList<>();
        parts.add("%s, mode %s, over %s"
                .formatted(
                        report.application(),
                        report.mode(),
                        format(TimeUnit.MILLISECONDS.toNanos(report.elapsedMs()))));
        if (report.paths().isEmpty()) {
            return parts.getFirst() + NEW_LINE + "No event has reached a POJO or an output adapter yet.";
        }
        parts.add(percentiles(report) + budgets(report));
        typical(report).ifPresent(trace -> parts.add(trace("A typical event", trace)));
        // One stall delays many events, so each second is represented by its slowest.
        Set<Long> seconds = new HashSet<>();
        report.traces().stream()
                .filter(trace -> seconds.add(trace.timeMs() / 1_000))
                .limit(SLOWEST_SHOWN)
                .forEach(trace -> parts.add(trace("A slow event", trace)));
        return String.join(NEW_LINE + NEW_LINE, parts);
    }

    static String percentiles(LatencyReport report) {
        TextTable table = new TextTable("path", "events", "mean", "p50", "p99", "p99.9", "p99.99", "max");
        for (PathLatency path : report.paths()) {
            add(table, path.name(), path.summary());
            if (path.sinceDue() != null) {
                add(table, "  from when due", path.sinceDue());
            }
        }
        return table.toString();
    }

    private static void add(TextTable table, String label, Summary summary) {
        Stream<Object> figures = summary.figuresNs().stream().map(Durations::format);
        table.add(Stream.concat(Stream.of(label, summary.count()), figures).toArray());
    }

    private static String budgets(LatencyReport report) {
        return report.paths().stream()
                .flatMap(path -> path.budgets().stream().map(budget -> NEW_LINE + "  " + path.name() + ": " + budget))
                .collect(Collectors.joining());
    }

    /** The median of the fair sample. */
    static Optional<Trace> typical(LatencyReport report) {
        List<Trace> sample = report.traces().stream().filter(Trace::sampled).toList();
        return sample.stream().skip(sample.size() / 2).findFirst();
    }

    static String trace(String title, Trace trace) {
        List<String> lines = new ArrayList<>();
        lines.add("%s: %s from %s to %s".formatted(title, format(trace.totalNs()), trace.from(), trace.to()));
        lines.add("  " + values(trace.event()));
        if (!trace.hops().isEmpty()) {
            lines.add(hops(trace.hops()));
        }
        Cause cause = trace.cause();
        if (cause != null) {
            lines.add(Printable.line("  cause: " + cause));
            cause.stack().stream().limit(FRAMES_SHOWN).forEach(frame -> lines.add("    at " + frame));
        }
        return String.join(NEW_LINE, lines);
    }

    static String values(Map<String, ?> event) {
        return Printable.line(event.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining("  ")));
    }

    private static String hops(List<Hop> hops) {
        TextTable table = new TextTable("hop", "entered", "took", "", "thread");
        double scale = BAR_WIDTH / (double) Math.max(1, hops.getLast().exitNs());
        for (Hop hop : hops) {
            int start = Math.clamp((long) (hop.enterNs() * scale), 0, BAR_WIDTH - 1);
            int length = Math.clamp(Math.round(hop.durationNs() * scale), 1, BAR_WIDTH - start);
            String bar = "|" + " ".repeat(start) + "#".repeat(length) + " ".repeat(BAR_WIDTH - start - length) + "|";
            table.add(hop.label(), format(hop.enterNs()), format(hop.durationNs()), bar, hop.thread());
        }
        return table.toString();
    }

    static String comparison(LatencyReport before, LatencyReport after) {
        TextTable table = new TextTable("path", "events", "mean", "p50", "p99", "p99.9", "p99.99", "max");
        for (PathLatency path : after.paths()) {
            Optional<PathLatency> earlier = before.paths().stream()
                    .filter(candidate -> candidate.name().equals(path.name()))
                    .findFirst();
            earlier.ifPresent(found -> add(table, path.name() + ", before", found.summary()));
            add(table, path.name() + ", now", path.summary());
            earlier.ifPresent(found -> table.add(ratios(found.summary(), path.summary())));
        }
        return table.toString();
    }

    private static Object[] ratios(Summary before, Summary after) {
        Stream<String> ratios = IntStream.range(0, after.figuresNs().size())
                .mapToObj(i -> after.figuresNs().get(i)
                        / (double) Math.max(1, before.figuresNs().get(i)))
                .map(ratio -> String.format(Locale.ROOT, "%.2f x", ratio));
        return Stream.concat(Stream.of("  now / before", ""), ratios).toArray();
    }
}
