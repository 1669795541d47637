package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Progress;
import dev.weir.cli.WeirCommand;
import dev.weir.embed.scenario.Failure;
import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioRunner;
import dev.weir.project.FileTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir test}. */
@Command(
        name = "test",
        description = "Runs the scenarios in *.scenario.yaml files.",
        footer = {"  weir test samples/signals", "  weir test --with-restarts --name 'big move' tests"})
public final class TestCommand extends WeirCommand {
    @Parameters(paramLabel = "PATH", description = "Scenario files, or folders to search. Default: this folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "Run only scenarios whose name contains this.")
    private String name = "";

    @Option(names = "--with-restarts", description = "Save the state and restore it into a new engine after each step.")
    private boolean restarts;

    @Option(names = "--no-rewrites", description = "Run without the engine's fused operators.")
    private boolean noRewrites;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up on a scenario. Default: 60.")
    private int timeoutSeconds = 60;

    @Option(
            names = {"-v", "--verbose"},
            description = "Also list the scenarios that pass.")
    private boolean verbose;

    private int passed;
    private int failed;

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        ScenarioRunner runner = ScenarioRunner.DEFAULT.withRestarts(restarts).withRewrites(!noRewrites);
        try (Progress progress = new Progress(terminal())) {
            for (Path file : files()) {
                for (Scenario scenario : Scenario.readAll(file)) {
                    if (scenario.name().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) {
                        report(scenario, runWithinTime(runner, scenario), progress);
                        progress.show(() -> summary() + ", in " + file.getFileName());
                    }
                }
            }
        }
        if (passed + failed == 0) {
            throw CommandException.usage("no scenario has '" + name + "' in its name.");
        }
        out().println(summary());
        return failed == 0 ? ExitStatus.OK : ExitStatus.FAULT;
    }

    private List<Path> files() {
        List<Path> roots = paths.isEmpty() ? List.of(Path.of(".")) : paths;
        List<Path> files = roots.stream()
                .map(WeirCommand::existing)
                .flatMap(path ->
                        Files.isDirectory(path) ? FileTree.authored(path, ".scenario.yaml").stream() : Stream.of(path))
                .map(Path::normalize)
                .distinct()
                .toList();
        if (files.isEmpty()) {
            throw CommandException.usage("there is no *.scenario.yaml file in "
                    + String.join(", ", roots.stream().map(Path::toString).toList()) + ".");
        }
        return files;
    }

    /** A project's function may loop for ever. Its thread cannot be stopped, but the other scenarios can go on. */
    private Optional<Failure> runWithinTime(ScenarioRunner runner, Scenario scenario)
            throws InterruptedException, ExecutionException {
        FutureTask<Optional<Failure>> run =
                new FutureTask<>(() -> runner.run(scenario).failure());
        Thread thread = Thread.ofPlatform().daemon().name("scenario").start(run);
        try {
            return run.get(timeoutSeconds, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            e.setStackTrace(thread.getStackTrace());
            thread.interrupt();
            String message = "It did not end within " + timeoutSeconds + " seconds. --timeout allows more.";
            return Optional.of(new Failure(scenario.line(), 0, "", message, List.of(), e));
        }
    }

    private void report(Scenario scenario, Optional<Failure> failure, Progress progress) {
        if (failure.isEmpty()) {
            passed++;
            if (verbose) {
                progress.clear();
                out().println("ok " + scenario);
            }
            return;
        }
        failed++;
        progress.clear();
        out().println("FAIL " + scenario);
        out().println(failure.get().describe().indent(2));
        if (debug() && failure.get().cause() instanceof Throwable cause) {
            cause.printStackTrace(err());
        }
    }

    private String summary() {
        return passed + " passed, " + failed + " failed";
    }
}
