package dev.weir.bench.report;

import dev.weir.bench.Outcome;
import dev.weir.bench.Result;
import dev.weir.bench.Setup;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.PathLatency;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the terminal and the page both say. */
public final class Words {
    /** Of {@link #table}. */
    public static final List<String> HEADINGS =
            List.of("", "events a second", "latency from", "mean", "p50", "p99", "p99.9", "p99.99", "max", "");

    private static final int FIGURES = 6;

    private Words() {}

    /** The machine, and what was chosen. */
    public static String conditions(Setup setup) {
        Setup.Wiring wiring = setup.wiring();
        return String.format(
                Locale.ROOT,
                "%d cores, %s on %s, Java %s. Server options: %s. Load comes %s%s%s. Each measurement lasts %s.",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.version"),
                String.join(" ", setup.serverOptions()),
                wiring.inside() ? "from threads inside the server" : "over TCP from this machine",
                wiring.queue() == 0 ? "" : ", through a queue of " + wiring.queue(),
                wiring.delay().isZero()
                        ? ""
                        : ", and the listener takes "
                                + Durations.format(wiring.delay().toNanos()),
                Durations.format(setup.length().measured().toNanos()));
    }

    /** A row for each result, and another for its latency since the events were due. */
    public static List<List<String>> table(Outcome outcome) {
        List<List<String>> rows = new ArrayList<>();
        for (Result result : outcome.results()) {
            PathLatency path = result.latency();
            rows.add(row(
                    List.of(result.variant(), rate(result.eventsPerSecond()), path == null ? "" : "the read"),
                    path == null ? Collections.nCopies(FIGURES, "") : figures(path.summary()),
                    remark(result)));
            if (path != null && path.sinceDue() != null) {
                rows.add(row(List.of("", "", "when due"), figures(path.sinceDue()), ""));
            }
        }
        return rows;
    }

    /** The lines below the table. */
    public static List<String> footnotes(Outcome outcome) {
        return Stream.of(
                        outcome.results().stream()
                                .map(Result::published)
                                .filter(figure -> !figure.isEmpty())
                                .distinct()
                                .map(figure -> "Published, on other hardware: " + figure + "."),
                        outcome.verified().stream().map(value -> "Checked " + value + "."),
                        outcome.skipped().stream().map(reason -> "Skipped: " + reason + "."))
                .flatMap(lines -> lines)
                .toList();
    }

    static String rate(double eventsPerSecond) {
        return String.format(Locale.ROOT, "%,.0f", eventsPerSecond);
    }

    private static String remark(Result result) {
        Result.Peer peer = result.peer();
        return peer == null
                ? result.note()
                : result.note(String.format(
                                Locale.ROOT,
                                "%.2f times the %s of %s",
                                result.eventsPerSecond() / peer.eventsPerSecond(),
                                rate(peer.eventsPerSecond()),
                                peer.name()))
                        .note();
    }

    private static List<String> figures(PathLatency.Summary summary) {
        return summary.figuresNs().stream().map(Durations::format).toList();
    }

    private static List<String> row(List<String> start, List<String> figures, String remark) {
        return Stream.of(start, figures, List.of(remark)).flatMap(List::stream).toList();
    }
}
