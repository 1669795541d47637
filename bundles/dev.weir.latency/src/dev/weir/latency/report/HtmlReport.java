package dev.weir.latency.report;

import static dev.weir.latency.report.Durations.format;
import static dev.weir.latency.report.HtmlPage.escape;

import dev.weir.latency.report.PathLatency.Summary;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A report as one {@link HtmlPage}. */
public final class HtmlReport {
    private static final int TRACES_SHOWN = 50;

    private HtmlReport() {}

    public static String of(LatencyReport report) {
        StringBuilder body = new StringBuilder();
        report.paths().forEach(path -> body.append(path(path, report)));
        body.append(report.traces().isEmpty() ? "<p>No event has reached a sink.</p>" : "<h2>Slowest events</h2>\n");
        report.traces().stream().limit(TRACES_SHOWN).forEach(trace -> body.append(trace(trace)));
        String about =
                "<p>Mode %s, from %s, over %s. Measured from the read of an event to its entry into the sink.</p>\n"
                        .formatted(
                                report.mode(),
                                Instant.ofEpochSecond(report.startedMs() / 1_000),
                                format(TimeUnit.MILLISECONDS.toNanos(report.elapsedMs())));
        return HtmlPage.of("Latency of " + report.application(), about + body);
    }

    private static String path(PathLatency path, LatencyReport report) {
        StringBuilder html = new StringBuilder("<h2>" + escape(path.from()) + " → " + escape(path.to()) + "</h2>\n");
        html.append("<table><tr><th>from<th>events<th>mean<th>p50<th>p99<th>p99.9<th>p99.99<th>max\n");
        html.append(row("the read", path.summary()));
        if (path.sinceDue() != null) {
            html.append(row("when due", path.sinceDue()));
        }
        html.append("</table>\n");
        path.budgets()
                .forEach(budget -> html.append("<p class=\"%s\">%s</p>\n"
                        .formatted(budget.holds() ? "holds" : "broken", escape(budget.toString()))));
        html.append("<h3>Distribution</h3>\n").append(SvgCharts.distribution(path.histogram()));
        if (path.intervals().size() > 1) {
            html.append("<h3>Each second</h3>\n").append(SvgCharts.overTime(path.intervals(), report.pauses()));
        }
        return html.toString();
    }

    private static String row(String label, Summary summary) {
        return String.format(Locale.ROOT, "<tr><td>%s<td>%,d", label, summary.count())
                + summary.figuresNs().stream()
                        .map(nanos -> "<td>" + format(nanos))
                        .collect(Collectors.joining())
                + "\n";
    }

    private static String trace(Trace trace) {
        Cause cause = trace.cause();
        StringBuilder html =
                new StringBuilder("<details><summary><b>%s</b> to %s at %s%s</summary>\n<p><code>%s</code></p>\n"
                        .formatted(
                                format(trace.totalNs()),
                                escape(trace.to()),
                                Instant.ofEpochMilli(trace.timeMs()),
                                cause == null ? "" : " — " + escape(cause.toString()),
                                escape(trace.event().toString())));
        if (!trace.hops().isEmpty()) {
            double percentPerNs = 100.0 / Math.max(1, trace.hops().getLast().exitNs());
            html.append("<table><tr><th>hop<th>thread<th>entered<th>took<th>\n");
            trace.hops()
                    .forEach(hop -> html.append(String.format(
                            Locale.ROOT,
                            "<tr><td>%s<td>%s<td>%s<td>%s<td class=\"waterfall\">"
                                    + "<div style=\"margin-left:%.1f%%;width:%.1f%%\"></div>\n",
                            escape(hop.label()),
                            escape(hop.thread()),
                            format(hop.enterNs()),
                            format(hop.durationNs()),
                            hop.enterNs() * percentPerNs,
                            hop.durationNs() * percentPerNs)));
            html.append("</table>\n");
        }
        if (cause != null && !cause.stack().isEmpty()) {
            html.append("<pre>")
                    .append(escape(String.join("\n", cause.stack())))
                    .append("</pre>\n");
        }
        return html.append("</details>\n").toString();
    }
}
