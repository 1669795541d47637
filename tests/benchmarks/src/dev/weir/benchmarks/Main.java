package dev.weir.benchmarks;

import dev.weir.benchmarks.events.Pool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures Weir beside its peers. Exits with 1 if their output differs. */
@Command(
        name = "tests/benchmarks/run",
        description = "Measures Weir beside Esper, Siddhi and plain Java, in process and on one thread.",
        footer = "%nExample: tests/benchmarks/run --engine weir,esper signal")
public final class Main implements Callable<Integer> {
    private static final String ROW = "%-22s %-7s %13s %9s %12s %10s  %-16s %s%n";

    @Parameters(
            paramLabel = "WORKLOAD",
            completionCandidates = Names.class,
            description = "${COMPLETION-CANDIDATES}. The default is peers, the first six.")
    private List<String> names = List.of("peers");

    @Option(
            names = "--engine",
            split = ",",
            paramLabel = "NAME",
            description = "Only these of ${COMPLETION-CANDIDATES}.")
    private List<Rival> engines = List.of(Rival.values());

    @Option(names = "--json", description = "Print one JSON object for each measurement.")
    private boolean json;

    @Option(names = "--rounds", paramLabel = "N", description = "Timed rounds; ${DEFAULT-VALUE} by default.")
    private int rounds = 3;

    @Option(
            names = "--round-ms",
            paramLabel = "MS",
            description = "The length of a round; ${DEFAULT-VALUE} by default.")
    private int roundMs = 1000;

    @Option(names = "--check", description = "Compare the checksums in one JVM, and time nothing.")
    private boolean check;

    @Option(
            names = "--jvm",
            paramLabel = "OPTION",
            description = "An option for the measuring JVMs, such as a profiler.")
    private List<String> jvmOptions = List.of();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Spec
    private CommandSpec spec;

    private static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Workloads.BY_NAME.keySet().iterator();
        }
    }

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        validate();
        if (!json) {
            System.out.printf(
                    ROW,
                    "workload",
                    "engine",
                    "events/s",
                    "ns/event",
                    "bytes/event",
                    "deploy ms",
                    "checksum",
                    "Weir's speed");
        }
        boolean agreed = true;
        for (Workload workload : Workloads.named(names)) {
            agreed &= compare(workload);
        }
        return agreed ? 0 : 1;
    }

    private void validate() {
        for (String name : names) {
            if (!Workloads.BY_NAME.containsKey(name)) {
                throw new ParameterException(spec.commandLine(), "No workload is named '" + name + "'.");
            }
        }
        if (rounds < 1 || roundMs < 1) {
            throw new ParameterException(spec.commandLine(), "--rounds and --round-ms must be at least 1.");
        }
    }

    private boolean compare(Workload workload) throws IOException, InterruptedException {
        var results = new ArrayList<Measurement>();
        Pool checked = check ? workload.pool(Pool.Extent.CHECKED) : null;
        for (Rival engine : workload.engines()) {
            if (engines.contains(engine)) {
                results.add(
                        checked != null
                                ? Trial.check(workload, engine, checked)
                                : Fork.run(workload, engine, rounds, roundMs, jvmOptions));
                print(results.getLast(), results.getFirst());
            }
        }
        boolean agreed = results.stream().allMatch(result -> result.agreesWith(results.getFirst()));
        if (!agreed) {
            System.err.println("The engines' output differs on " + workload.name() + ": "
                    + results.stream()
                            .map(r -> r.engine() + " gave " + r.results() + " rows")
                            .toList());
        }
        return agreed;
    }

    private void print(Measurement result, Measurement first) throws IOException {
        if (json) {
            System.out.println(result.toJson());
            return;
        }
        double rate = result.eventsPerSecond() == 0 ? Double.NaN : result.eventsPerSecond();
        boolean rivalsWeir = first.engine().equals(Rival.WEIR.toString()) && !result.equals(first);
        System.out.printf(
                ROW,
                result.workload(),
                result.engine(),
                timed("%,.0f", rate),
                timed("%.1f", 1e9 / rate),
                timed("%.2f", result.bytesPerEvent()),
                result.deployMs(),
                result.checksum(),
                rivalsWeir ? timed("%.2f times", first.eventsPerSecond() / rate) : "");
    }

    private String timed(String format, double value) {
        return Double.isFinite(value) && !check ? String.format(Locale.ROOT, format, value) : "";
    }
}
