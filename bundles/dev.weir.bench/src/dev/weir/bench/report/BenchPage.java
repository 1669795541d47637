package dev.weir.bench.report;

import static dev.weir.latency.report.HtmlPage.escape;

import dev.weir.bench.Outcome;
import dev.weir.bench.Result;
import dev.weir.bench.Setup;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.HtmlPage;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.SvgCharts;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The results as one page that needs nothing else. */
public final class BenchPage {
    /** Latency bars span 100 ns to 1 s. */
    private static final long SHORTEST_NS = 100;

    private static final int DECADES = 7;

    private final StringBuilder html = new StringBuilder();

    private BenchPage() {}

    public static String of(Setup setup, List<Outcome> outcomes) {
        BenchPage page = new BenchPage();
        page.paragraph("", Instant.now().truncatedTo(ChronoUnit.SECONDS) + ". " + Words.conditions(setup));
        outcomes.forEach(page::section);
        return HtmlPage.of("Weir's benchmarks", page.html.toString());
    }

    private void section(Outcome outcome) {
        html.append("<h2>").append(escape(outcome.name())).append("</h2>\n");
        paragraph("", outcome.description());
        if (outcome.failure() != null) {
            paragraph("broken", "Failed. " + outcome.failure());
        }
        if (!outcome.results().isEmpty()) {
            rates(outcome.results());
            html.append("<table class=\"figures\">").append(row("<th>", Words.HEADINGS));
            Words.table(outcome).forEach(cells -> html.append(row("<td>", cells)));
            html.append("</table>\n");
        }
        Words.footnotes(outcome).forEach(line -> paragraph("aside", line));
        distributions(outcome.results());
    }

    private void rates(List<Result> results) {
        double most = results.stream()
                .mapToDouble(result -> Math.max(
                        result.eventsPerSecond(),
                        result.peer() == null ? 0 : result.peer().eventsPerSecond()))
                .reduce(1, Math::max);
        html.append("<table class=\"bars\"><tr><th><th><th>events a second<th><th>p99 from the read (log scale)\n");
        for (Result result : results) {
            html.append("<tr><td>").append(escape(result.variant()));
            bar(Words.rate(result.eventsPerSecond()), result.eventsPerSecond() / most, "");
            PathLatency path = result.latency();
            if (path != null) {
                double decades = Math.log10((double) path.p99Ns() / SHORTEST_NS);
                bar(Durations.format(path.p99Ns()), Math.clamp(decades / DECADES, 0, 1), "latency");
            }
            Result.Peer peer = result.peer();
            if (peer != null) {
                html.append("<tr><td>").append(escape(peer.name()));
                bar(Words.rate(peer.eventsPerSecond()), peer.eventsPerSecond() / most, "peer");
            }
        }
        html.append("</table>\n");
    }

    private void bar(String figure, double share, String style) {
        html.append(String.format(
                Locale.ROOT,
                "<td>%s<td class=\"waterfall\"><div class=\"%s\" style=\"width:%.1f%%\"></div>\n",
                figure,
                style,
                100 * share));
    }

    /** The chart of the figure that others have published, or else of the last, is shown open. */
    private void distributions(List<Result> results) {
        List<Result> timed =
                results.stream().filter(result -> result.latency() != null).toList();
        Result open = timed.stream()
                .filter(result -> !result.published().isEmpty())
                .reduce((first, second) -> second)
                .or(() -> timed.stream().reduce((first, second) -> second))
                .orElse(null);
        for (Result result : timed) {
            PathLatency path = result.latency();
            html.append(result.equals(open) ? "<details open>" : "<details>")
                    .append("<summary>Results by latency from the read: ")
                    .append(escape(result.variant()))
                    .append("</summary>\n")
                    .append(path == null ? "" : SvgCharts.distribution(path.histogram()))
                    .append("</details>\n");
        }
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream().map(cell -> tag + escape(cell)).collect(Collectors.joining("", "<tr>", "\n"));
    }

    private void paragraph(String style, String text) {
        html.append("<p class=\"%s\">%s</p>\n".formatted(style, escape(text)));
    }
}
