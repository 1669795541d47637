package dev.weir.cli.server;

import dev.weir.api.adapter.SettingType;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Length;
import dev.weir.bench.Limit;
import dev.weir.bench.Outcome;
import dev.weir.bench.Setup;
import dev.weir.bench.project.Events;
import dev.weir.bench.project.ProjectBenchmark;
import dev.weir.bench.report.BenchPage;
import dev.weir.bench.report.JsonLines;
import dev.weir.bench.report.Words;
import dev.weir.bench.suite.Suite;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Progress;
import dev.weir.cli.WeirCommand;
import dev.weir.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir bench}. It uses servers and ports of its own, so it disturbs no application that is running. */
@Command(
        name = "bench",
        description = "Runs Weir's benchmarks on this machine, or finds the highest rate that your application holds.",
        footer = {
            "  weir bench",
            "  weir bench signal vwap --full",
            "  weir bench alarms --input Reading=readings.csv --budget 'p99 < 500 us'"
        })
public final class BenchCommand extends WeirCommand {
    private static final int MAX_KEYS = 100_000;
    private static final int MAX_CONNECTIONS = 1_000;
    private static final Duration MAX_DELAY = Duration.ofMillis(1);

    @Parameters(
            paramLabel = "NAME|PROJECT",
            description = "Benchmarks (see --list), or a project or .epl file. Default: every benchmark.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--list", description = "List the benchmarks.")
    private boolean list;

    @Option(names = "--full", description = "Measure for 15 s in place of 2, and at every step.")
    private boolean full;

    @Option(names = "--check", description = "Run just long enough to check the output.")
    private boolean check;

    @Option(names = "--json", description = "Print one JSON object for each measurement.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE", description = "The HTML report. Default: weir-bench.html.")
    private Path report = Path.of("weir-bench.html");

    @Option(
            names = "--with",
            paramLabel = "SERVICE=ADDRESS",
            description = "A broker or database to use: kafka=HOST:PORT, postgresql=JDBC_URL or mariadb=JDBC_URL.")
    private Map<String, String> services = new LinkedHashMap<>();

    @Option(names = "--inside", description = "Make the load on threads inside the server, not over TCP.")
    private boolean inside;

    @Option(names = "--queue", paramLabel = "N", description = "Put a channel of this capacity behind each input.")
    private int queue;

    @Option(names = "--delay", paramLabel = "TIME", description = "What the listener takes for a result, such as 5us.")
    private String delay = "0 ns";

    @Option(names = "--jvm", paramLabel = "OPTION", description = "For the server's JVM, such as --jvm=-Xmx4g.")
    private List<String> jvmOptions = new ArrayList<>();

    @Mixin
    private final PauseOption pause = new PauseOption();

    @Option(
            names = "--budget",
            paramLabel = "LIMIT",
            description = "For a project: such as 'p99 < 200 us'. Default: its own budgets, or else p99 < 1 ms.")
    private List<String> budgets = new ArrayList<>();

    @Option(names = "--input", paramLabel = "TYPE=FILE", description = "For a project: events to send, in laps.")
    private Map<String, Path> inputs = new LinkedHashMap<>();

    @Option(
            names = "--values",
            paramLabel = "TEXT",
            description = "For a project: what made-up events hold, such as 'symbol: ACME, BOLT; price: 90..110'.")
    private String values = "";

    @Option(
            names = "--keys",
            paramLabel = "N",
            description = "For a project: stamp out each statement with a $$ N times.")
    private int keys;

    @Option(
            names = "--key",
            paramLabel = "PROPERTY",
            description = "Where events have the key. Default: the first string.")
    private @Nullable String key;

    @Option(names = "--connections", paramLabel = "N", description = "For a project: to each input. Default: 1.")
    private int connections = 1;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (list) {
            TextTable table = new TextTable("benchmark", "job");
            Suite.all().forEach(benchmark -> table.add(benchmark.name(), benchmark.description()));
            out().println(table);
            return ExitStatus.OK;
        }
        Setup setup = setup();
        List<Benchmark> benchmarks = benchmarks();
        if (Files.isDirectory(report)
                || !Files.isWritable(report.toAbsolutePath().resolve("..").normalize())) {
            throw CommandException.usage("cannot write " + report + ". Name another file with --report.");
        }
        err().println(Words.conditions(setup));
        List<Outcome> outcomes = new ArrayList<>();
        try (Progress progress = new Progress(terminal());
                Bench bench = new Bench(setup, doing -> progress.show(() -> doing))) {
            for (Benchmark benchmark : benchmarks) {
                outcomes.add(bench.run(benchmark));
                progress.clear();
                print(outcomes.getLast());
                Files.writeString(report, BenchPage.of(setup, outcomes));
            }
        }
        err().println(System.lineSeparator() + "The report is in " + report + ".");
        return outcomes.stream().allMatch(outcome -> outcome.failure() == null) ? ExitStatus.OK : ExitStatus.FAULT;
    }

    private Setup setup() {
        if (full && check) {
            throw CommandException.usage("--full and --check are two lengths. Choose one.");
        }
        Duration listenerDelay = SettingType.DURATION
                .parse(delay)
                .map(Duration.class::cast)
                .filter(time -> time.compareTo(MAX_DELAY) <= 0)
                .orElseThrow(() -> CommandException.usage("--delay takes a time of up to 1 ms, such as 5us."));
        if (queue < 0) {
            throw CommandException.usage("--queue cannot be negative.");
        }
        Setup.Wiring wiring = new Setup.Wiring(inside, queue, listenerDelay);
        boolean ownHeap = jvmOptions.stream().anyMatch(option -> option.matches("-Xm[sx].*"));
        List<String> usual =
                check ? Setup.forCheck(wiring, services).serverOptions() : ownHeap ? List.of() : Setup.DEFAULT_HEAP;
        return new Setup(
                check ? Length.CHECK : full ? Length.FULL : Length.SHORT,
                wiring,
                services,
                Stream.of(usual, pause.jvmOptions(), jvmOptions)
                        .flatMap(List::stream)
                        .toList());
    }

    private List<Benchmark> benchmarks() {
        List<Benchmark> chosen = targets.isEmpty()
                ? Suite.all()
                : targets.stream().map(this::benchmark).toList();
        boolean projectOptions = !budgets.isEmpty()
                || !inputs.isEmpty()
                || !values.isEmpty()
                || keys != 0
                || key != null
                || connections != 1;
        if (projectOptions && chosen.stream().noneMatch(ProjectBenchmark.class::isInstance)) {
            throw CommandException.usage(
                    "--budget, --input, --values, --keys, --key and --connections are for a project. "
                            + "For a folder with a benchmark's name, write ./NAME.");
        }
        return chosen;
    }

    private Benchmark benchmark(String target) {
        for (Benchmark benchmark : Suite.all()) {
            if (benchmark.name().equals(target)) {
                return benchmark;
            }
        }
        if (!Files.exists(Path.of(target))) {
            throw CommandException.usage("'" + target + "' is neither a project nor a benchmark. The benchmarks are "
                    + Suite.all().stream().map(Benchmark::name).collect(Collectors.joining(", ")) + ".");
        }
        return projectAt(Path.of(target));
    }

    private Benchmark projectAt(Path path) {
        Project project = Files.isDirectory(path)
                ? Project.at(path)
                : path.toString().endsWith(".epn") ? Project.containing(path) : Project.ofLooseFile(path);
        if (project.moduleFiles().isEmpty() && project.networkFiles().isEmpty()) {
            throw CommandException.usage(path + " is neither an .epl file nor a folder with rules or a network.");
        }
        if (keys < 0 || keys > MAX_KEYS || connections < 1 || connections > MAX_CONNECTIONS) {
            throw CommandException.usage("--keys can be up to 100000, and --connections between 1 and 1000.");
        }
        inputs.values().forEach(WeirCommand::existing);
        List<Limit> limits = budgets.stream()
                .map(budget -> Limit.parse(budget)
                        .orElseThrow(
                                () -> CommandException.usage("--budget '" + budget + "' is not like 'p99 < 200 us'.")))
                .toList();
        return new ProjectBenchmark(project, new Events(inputs, values, keys, key), limits, connections);
    }

    private void print(Outcome outcome) {
        if (json) {
            JsonLines.of(outcome).forEach(out()::println);
        } else {
            out().printf("%n%s: %s%n", outcome.name(), outcome.description());
            if (!outcome.results().isEmpty()) {
                TextTable table = new TextTable(Words.HEADINGS.toArray(String[]::new));
                Words.table(outcome).forEach(row -> table.add(row.toArray()));
                out().println(table);
            }
            Words.footnotes(outcome).forEach(line -> out().println("  " + line));
        }
        out().flush();
        if (outcome.failure() != null) {
            err().println("weir: " + outcome.name() + ": " + outcome.failure());
        }
    }
}
