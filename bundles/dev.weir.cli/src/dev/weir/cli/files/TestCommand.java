package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Progress;
import dev.weir.cli.WeirCommand;
import dev.weir.embed.scenario.Failure;
import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioResult;
import dev.weir.embed.scenario.ScenarioRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--why",
            paramLabel = "STATEMENT",
            description = "Tell, step by step, why this statement fired or where each event stopped.")
    private @Nullable String why;

    private boolean explained;
    private int passed;
    private int failed;

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        if (timeoutSeconds < 1) {
            throw CommandException.usage("--timeout must be at least 1 second.");
        }
        ScenarioRunner runner = ScenarioRunner.DEFAULT.withRestarts(restarts).withRewrites(!noRewrites);
        runner = why == null ? runner : runner.withWhy(why);
        try (Progress progress = new Progress(terminal())) {
            for (Path file : files()) {
                for (Scenario scenario : Scenario.readAll(file)) {
                    if (scenario.name().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) {
                        report(runWithinTime(runner, scenario), progress);
                        progress.show(() -> summary() + ", in " + file.getFileName());
                    }
                }
            }
        }
        if (passed + failed == 0) {
            throw CommandException.usage("no scenario has '" + name + "' in its name.");
        }
        if (why != null && !explained) {
            err().println("warning: --why " + why + ": no scenario ran a statement of that name.");
        }
        out().println(summary());
        return failed == 0 ? ExitStatus.OK : ExitStatus.FAULT;
    }

    private List<Path> files() {
        List<Path> roots = paths.isEmpty() ? List.of(Path.of(".")) : paths;
        List<Path> files = roots.stream()
                .map(WeirCommand::existing)
                .flatMap(path -> Scenario.filesIn(path).stream())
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
    private ScenarioResult runWithinTime(ScenarioRunner runner, Scenario scenario)
            throws InterruptedException, ExecutionException {
        FutureTask<ScenarioResult> run = new FutureTask<>(() -> runner.run(scenario));
        Thread thread = Thread.ofPlatform().daemon().name("scenario").start(run);
        try {
            return run.get(timeoutSeconds, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            e.setStackTrace(thread.getStackTrace());
            thread.interrupt();
            String message = "It did not end within " + timeoutSeconds + " seconds. --timeout allows more.";
            Failure failure = new Failure(scenario.line(), 0, "", message, List.of(), e);
            return new ScenarioResult(
                    scenario, Optional.of(failure), Duration.ofSeconds(timeoutSeconds), new TreeMap<>());
        }
    }

    private void report(ScenarioResult result, Progress progress) {
        passed += result.passed() ? 1 : 0;
        failed += result.passed() ? 0 : 1;
        explained |= !result.why().isEmpty();
        if (result.passed() && !verbose && result.why().isEmpty()) {
            return;
        }
        progress.clear();
        out().println((result.passed() ? "ok " : "FAIL ") + result.scenario());
        result.failure().ifPresent(failure -> out().println(failure.describe().indent(2)));
        result.why()
                .forEach((step, explanations) -> explanations.forEach(
                        explanation -> out().print(("step " + step + ": " + explanation).indent(2))));
        out().flush();
        if (debug()) {
            result.failure().map(Failure::cause).ifPresent(cause -> cause.printStackTrace(err()));
        }
    }

    private String summary() {
        return passed + " passed, " + failed + " failed";
    }
}
