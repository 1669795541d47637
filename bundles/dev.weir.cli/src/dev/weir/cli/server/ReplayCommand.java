package dev.weir.cli.server;

import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Printable;
import dev.weir.cli.Progress;
import dev.weir.cli.files.RowPrinter;
import dev.weir.client.Json;
import dev.weir.client.NewRules;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import dev.weir.formats.read.Texts;
import dev.weir.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir replay}. */
@Command(
        name = "replay",
        description = "Runs new rules over a durable application's history, and shows which alerts appear or vanish.",
        footer = {
            "  weir replay signals --from 2h stricter.epl",
            "  weir replay signals --from 09:00 --to 09:30 --pace 10 samples/signals"
        })
public final class ReplayCommand extends ApplicationCommand {
    @Parameters(
            index = "1",
            paramLabel = "RULES.epl|PROJECT",
            description = "A file takes the place of the deployed one of its name, or of the only one.")
    private Path rules = Path.of("");

    @Mixin
    private final StretchFlags stretch = new StretchFlags();

    @Option(names = "--replace", order = 20, paramLabel = "NAME", description = "The processor or module to replace.")
    private @Nullable String replaced;

    @Option(
            names = "--only",
            order = 21,
            paramLabel = "STATEMENT",
            description = "Compare just this statement. Repeat it for more.")
    private List<String> only = List.of();

    @Option(names = "--all", order = 30, description = "List the alerts that stay, too.")
    private boolean all;

    @Option(names = "--limit", order = 31, paramLabel = "N", description = "List this many alerts, and count the rest.")
    private long limit = Long.MAX_VALUE;

    @Option(names = "--summary", order = 32, description = "Print only the counts: as JSON with --format jsonl.")
    private boolean summary;

    @Option(
            names = "--format",
            order = 33,
            paramLabel = "FORM",
            description = "jsonl, csv or table. Default: a table on a terminal, else jsonl.")
    private RowPrinter.@Nullable Form form;

    @Option(names = "--fail-on-change", order = 34, description = "Exit with 1 if any alert appears or vanishes.")
    private boolean failOnChange;

    @Override
    int run(WeirClient server) throws IOException, InterruptedException {
        if (limit < 0) {
            throw CommandException.usage("--limit must be 0 or more.");
        }
        ReplayOptions options = stretch.options().withOnly(only).listing(all, summary ? 0 : limit);
        ReplayReport report = replay(server, newRules(), options).orElse(null);
        if (report == null && out().checkError()) {
            return failOnChange ? ExitStatus.FAULT : ExitStatus.OK;
        } else if (report == null) {
            throw CommandException.fault("the replay was cut short.");
        }
        report.notes().forEach(note -> err().println("note: " + Printable.line(note)));
        if (summary && form == RowPrinter.Form.JSONL) {
            out().println(Json.write(report));
        } else {
            (summary ? out() : err()).println(ReplayText.summary(report, stretch.zone(), summary));
        }
        return failOnChange && report.total().differs() ? ExitStatus.FAULT : ExitStatus.OK;
    }

    private NewRules newRules() throws IOException {
        if (!isProject()) {
            String file = root().relativize(rules.toAbsolutePath().normalize()).toString();
            return NewRules.module(
                    file.replace(File.separatorChar, '/'), Texts.read(rules), Optional.ofNullable(replaced));
        }
        if (replaced != null) {
            throw CommandException.usage("--replace goes with an .epl file. A project replaces all the rules.");
        }
        return NewRules.project(rules, Map.of());
    }

    private boolean isProject() {
        return Files.isDirectory(existing(rules))
                || rules.toString().toLowerCase(Locale.ROOT).endsWith(".epn");
    }

    private Path root() {
        return Files.isDirectory(rules) ? rules : Project.containing(rules).root();
    }

    /** Prints the alerts as they come, and returns the last report unless the replay ended early. */
    private Optional<ReplayReport> replay(WeirClient server, NewRules newRules, ReplayOptions options)
            throws InterruptedException {
        RowPrinter.WithChanges printer = RowPrinter.of(form, terminal(), List.of(), stretch.zone());
        AtomicReference<Optional<ReplayReport>> latest = new AtomicReference<>(Optional.empty());
        try (Progress progress = new Progress(terminal())) {
            Subscription replay = server.replay(
                    application,
                    newRules,
                    options,
                    alert -> {
                        synchronized (printer) {
                            progress.clear();
                            printer.print(
                                    alert.change().toString(),
                                    alert.statement(),
                                    alert.stream(),
                                    alert.time(),
                                    alert.row());
                        }
                    },
                    report -> latest.set(Optional.of(report)));
            follow(replay, () -> {
                synchronized (printer) {
                    printer.flush();
                    latest.get().ifPresent(report -> progress.show(() -> ReplayText.progress(report)));
                    return false;
                }
            });
        }
        return latest.get().filter(ReplayReport::done);
    }

    @Override
    String pathOf(String file) {
        Path path = root().resolve(file);
        return Files.exists(path) ? shown(path.normalize()) : file;
    }
}
