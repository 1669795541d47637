package dev.weir.latency.report;

import static dev.weir.latency.report.Durations.format;

import dev.weir.latency.report.PathLatency.Summary;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A report as one page that needs nothing else: no script, no font, no network. */
public final class HtmlReport {
    private static final int TRACES_SHOWN = 50;
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Latency of %1$s</title>
            <style>
            :root { color-scheme: light dark; --accent: #2f7ed8; --warn: #d9534f; --faint: #8884 }
            body { font: 14px/1.5 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }
            table { border-collapse: collapse; width: 100%%; font-variant-numeric: tabular-nums }
            th, td { padding: .25em .7em; border-bottom: 1px solid var(--faint); text-align: right }
            th:first-child, td:first-child { text-align: left }
            svg { width: 100%%; height: auto; font-size: 11px } svg text { fill: currentColor }
            .grid { stroke: var(--faint) } .bar { fill: var(--accent) } .broken { color: var(--warn) }
            .waterfall { width: 35%% } .waterfall div { background: var(--accent); height: .8em; min-width: 1px }
            summary { cursor: pointer; padding: .2em 0 } details > * + * { margin: .5em 0 .5em 1.2em }
            </style>
            <h1>Latency of %1$s</h1>
            <p>Mode %2$s, from %3$s, over %4$s. Measured from the read of an event to its entry into the sink.</p>
            %5$s
            </html>
            """;

    private HtmlReport() {}

    public static String of(LatencyReport report) {
        StringBuilder body = new StringBuilder();
        report.paths().forEach(path -> body.append(path(path, report)));
        body.append(report.traces().isEmpty() ? "<p>No event has reached a sink.</p>" : "<h2>Slowest events</h2>\n");
        report.traces().stream().limit(TRACES_SHOWN).forEach(trace -> body.append(trace(trace)));
        return PAGE.formatted(
                escape(report.application()),
                report.mode(),
                Instant.ofEpochSecond(report.startedMs() / 1_000),
                format(TimeUnit.MILLISECONDS.toNanos(report.elapsedMs())),
                body);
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

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
