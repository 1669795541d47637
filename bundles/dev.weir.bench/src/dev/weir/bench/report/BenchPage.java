package dev.weir.bench.report;

import static dev.weir.latency.report.HtmlPage.escape;

import dev.weir.bench.Outcome;
import dev.weir.bench.Result;
import dev.weir.bench.Setup;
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
        html.append("<h3>Events a second</h3>\n<table class=\"bars\">\n");
        for (Result result : results) {
            bar(result.variant(), result.eventsPerSecond(), most, "");
            if (result.peer() != null) {
                bar(result.peer().name(), result.peer().eventsPerSecond(), most, "peer");
            }
        }
        html.append("</table>\n");
    }

    private void bar(String label, double rate, double most, String style) {
        html.append(String.format(
                Locale.ROOT,
                "<tr><td>%s<td>%s<td class=\"waterfall\"><div class=\"%s\" style=\"width:%.1f%%\"></div>\n",
                escape(label),
                Words.rate(rate),
                style,
                100 * rate / most));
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
