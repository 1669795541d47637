package dev.weir.cli.server;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.client.Json;
import dev.weir.client.Recordings;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.CsvReport;
import dev.weir.latency.report.HtmlReport;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code weir latency}. */
@Command(
        name = "latency",
        description = "Shows an application's latency: percentiles for each path, and the slowest events hop by hop.",
        footer = {"  weir latency signals --mode full --reset", "  weir latency signals --report latency.html"})
public final class LatencyCommand extends ApplicationCommand {
    @Option(names = "--mode", paramLabel = "M", description = "Switch to histogram, sampled or full.")
    private @Nullable LatencyMode mode;

    @Option(names = "--reset", description = "Start afresh.")
    private boolean reset;

    @Option(
            names = "--json",
            description = "Print everything. Saved to a file, this is a recording that the IDE opens.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Write a self-contained report with charts.")
    private @Nullable Path html;

    @Option(names = "--csv", paramLabel = "FILE.csv", description = "Write the traces, one row for each hop.")
    private @Nullable Path csv;

    @Option(names = "--compare", paramLabel = "RECORDING", description = "Show the change since a saved recording.")
    private @Nullable Path earlier;

    @Option(names = "--check", description = "Exit with 1 unless every budget in the network holds.")
    private boolean check;

    @Override
    int run(WeirClient server) throws IOException {
        if (mode != null) {
            server.setLatencyMode(application, mode);
        }
        if (reset) {
            server.resetLatency(application);
        }
        LatencyReport report = server.latency(application);
        if (html != null) {
            write(html, HtmlReport.of(report));
        }
        if (csv != null) {
            write(csv, CsvReport.of(report));
        }
        if (json) {
            out().println(Json.write(report));
        } else if (earlier != null) {
            out().println(LatencyText.comparison(Recordings.open(existing(earlier)), report));
        } else {
            out().println(LatencyText.of(report));
        }
        if (check) {
            checkBudgets(report);
        }
        return ExitStatus.OK;
    }

    private void write(Path file, String text) throws IOException {
        Files.writeString(file, text);
        err().println("wrote " + file);
    }

    private static void checkBudgets(LatencyReport report) {
        List<PathLatency.BudgetCheck> budgets =
                report.paths().stream().flatMap(path -> path.budgets().stream()).toList();
        if (budgets.isEmpty()) {
            throw CommandException.fault("no path with a budget has seen an event. A budget is a line in the network,"
                    + " such as 'budget feed -> alerts: p99 < 200 us'.");
        }
        long broken = budgets.stream().filter(budget -> !budget.holds()).count();
        if (broken > 0) {
            throw CommandException.fault("over budget: " + broken + " of " + budgets.size() + ".");
        }
    }
}
