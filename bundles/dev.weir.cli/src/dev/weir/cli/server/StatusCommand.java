package dev.weir.cli.server;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Fault;
import dev.weir.api.admin.JournalStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.SnapshotStatus;
import dev.weir.cli.Printable;
import dev.weir.client.Json;
import dev.weir.client.WeirClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir status}. */
@Command(
        name = "status",
        description = "Shows applications, nodes, counters and state sizes.",
        footer = {"  weir status", "  weir status signals --statements"})
public final class StatusCommand extends ClientCommand {
    private static final int FAULTS_SHOWN = 3;

    @Parameters(arity = "0..1", paramLabel = "APP", description = "Only this application.")
    private @Nullable String application;

    @Option(names = "--statements", description = "Also list each statement.")
    private boolean statements;

    @Option(names = "--json", description = "Print everything, as the admin API gives it.")
    private boolean json;

    @Override
    int run(WeirClient server) {
        List<ApplicationStatus> all = application == null ? server.applications() : List.of(server.status(application));
        if (json) {
            return done(Json.write(all));
        }
        if (all.isEmpty()) {
            return done("Nothing is deployed on " + server.url() + ". Try 'weir deploy samples/signals'.");
        }
        return done(all.stream().map(this::describe).collect(Collectors.joining("%n%n".formatted())));
    }

    private String describe(ApplicationStatus status) {
        List<String> lines = new ArrayList<>();
        lines.add(
                status.name() + ": " + status.state() + (status.version() > 0 ? ", version " + status.version() : ""));
        if (status.reason() != null) {
            Printable.lines(status.reason()).lines().forEach(line -> lines.add("  " + line));
        }
        if (status.journal() != null) {
            lines.addAll(journal(status.journal()));
        }
        if (!status.nodes().isEmpty()) {
            lines.add(nodes(status.nodes()));
        }
        status.nodes().forEach(node -> lines.addAll(statementsOf(node)));
        List<Fault> faults = status.faults();
        for (Fault fault : faults.subList(Math.max(0, faults.size() - FAULTS_SHOWN), faults.size())) {
            String event = fault.event() == null ? "" : " on " + fault.event();
            lines.add(Printable.line("  error in " + fault.node() + ": " + fault.message() + event));
        }
        return String.join(System.lineSeparator(), lines);
    }

    private static List<String> journal(JournalStatus journal) {
        SnapshotStatus snapshot = journal.snapshot();
        String line = "  durable: journal " + size(journal.sizeBytes());
        if (snapshot.takenMs() > 0) {
            line += String.format(
                    Locale.ROOT,
                    ", snapshot %s, pause %.1f ms (longest %.1f ms)",
                    size(snapshot.sizeBytes()),
                    snapshot.pauseNs() / 1e6,
                    snapshot.longestPauseNs() / 1e6);
        }
        return journal.refusal() == null ? List.of(line) : List.of(line, "  " + Printable.line(journal.refusal()));
    }

    private static String nodes(List<NodeStatus> nodes) {
        TextTable table = new TextTable("node", "kind", "in", "out", "errors", "dropped", "queue", "state", "");
        for (NodeStatus node : nodes) {
            table.add(
                    node.name(),
                    node.kind(),
                    node.in(),
                    node.out(),
                    node.errors(),
                    node.dropped(),
                    node.capacity() == 0 ? "" : node.queued() + "/" + node.capacity(),
                    node.statements().isEmpty() ? "" : size(node.stateBytes()),
                    node.detail());
        }
        return table.toString();
    }

    private List<String> statementsOf(NodeStatus node) {
        if (!statements || node.statements().isEmpty()) {
            return node.statements().stream()
                    .filter(statement -> !statement.enabled())
                    .map(statement -> "  " + node.name() + "." + statement.name() + " is off")
                    .toList();
        }
        TextTable table =
                new TextTable("statement of " + node.name(), "in", "out", "errors", "time", "rows held", "state", "");
        node.statements()
                .forEach(each -> table.add(
                        each.name(),
                        each.in(),
                        each.out(),
                        each.errors(),
                        String.format(Locale.ROOT, "%.1f%%", 100 * each.timeShare()),
                        each.stateRows(),
                        size(each.stateBytes()),
                        !each.enabled() ? "off" : each.growing() ? "growing" : ""));
        return List.of("", table.toString());
    }

    static String size(long bytes) {
        return bytes < 10_000 ? bytes + " B" : bytes < 10_000_000 ? (bytes >> 10) + " KiB" : (bytes >> 20) + " MiB";
    }
}
