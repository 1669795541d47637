package dev.weir.bench.project;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.admin.Fault;
import dev.weir.bench.Bench;
import dev.weir.bench.BenchException;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Driver;
import dev.weir.bench.Limit;
import dev.weir.bench.Parts;
import dev.weir.bench.RateSearch;
import dev.weir.bench.RateSearch.Step;
import dev.weir.bench.Result;
import dev.weir.bench.Run;
import dev.weir.bench.Stencil;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.load.Tape;
import dev.weir.epl.Diagnostic;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.formats.read.Texts;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.ProcessorPlan;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import dev.weir.project.ProjectException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the highest rate that a {@link Rewiring rewired} copy of a user's application holds within a latency budget.
 *
 * @param limits for every path. With none, the network's own budgets count
 * @param connections to each input
 */
public record ProjectBenchmark(Project project, Events events, List<Limit> limits, int connections)
        implements Benchmark {
    private static final Limit DEFAULT_LIMIT = new Limit(99, 1_000_000);
    private static final int ERRORS_SHOWN = 5;

    @Override
    public String name() {
        return project.name();
    }

    @Override
    public String description() {
        return "The highest rate of " + (events.files().isEmpty() ? "made-up events" : "the given events")
                + " at which the application keeps up, loses nothing and stays within its budget.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Project copy = copyInto(bench.newProject());
        NetworkAnalysis analysis = Networks.compile(copy.root());
        NetworkPlan plan = analysis.plan().orElseThrow(() -> errorsIn(analysis));
        Rewiring rewiring = new Rewiring(analysis, bench.wiring());
        Map<String, List<Tape>> tapes = tapes(rewiring, plan, copy.classes().loader());
        Files.writeString(
                copy.networkFiles().stream().findFirst().orElse(copy.root().resolve("bench.epn")), rewiring.text());
        Parts.addTo(copy.root());
        try (Deployed application = bench.deploy(copy.root())) {
            search(bench, application, tapes, budgets(plan, rewiring, bench));
        }
    }

    private Project copyInto(Path folder) throws IOException {
        try {
            project.classes().requireCompiled();
            Path packed = Files.write(folder.resolveSibling("sources.jar"), ProjectBundle.packSources(project));
            Project copy = ProjectBundle.unpack(packed, folder);
            boolean stamped = false;
            for (Path module : events.keys() == 0 ? List.<Path>of() : copy.moduleFiles()) {
                String text = Texts.read(module);
                String forAllKeys = Stencil.stamp(text, Stencil.keys(events.keys()));
                stamped |= !forAllKeys.equals(text);
                Files.writeString(module, forAllKeys);
            }
            if (events.keys() > 0 && !stamped) {
                throw new BenchException("--keys: no statement has a $ in it, as in Trade(ticker = '$').");
            }
            return copy;
        } catch (ProjectException e) {
            throw new BenchException(e.getMessage() + " See: weir check " + project);
        }
    }

    private static BenchException errorsIn(NetworkAnalysis analysis) {
        return new BenchException(analysis.diagnostics().stream()
                .filter(Diagnostic::isError)
                .limit(ERRORS_SHOWN)
                .map(Diagnostic::toString)
                .collect(Collectors.joining("\n", "The project has errors.\n", "")));
    }

    private Map<String, List<Tape>> tapes(Rewiring rewiring, NetworkPlan plan, ClassLoader classes) throws IOException {
        List<EventType> types = rewiring.feeds().values().stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
        if (types.isEmpty()) {
            throw new BenchException("Nothing can be sent to it. Give it an input adapter, or rules with a schema.");
        }
        Map<String, List<Row>> laps = events.byType(types, classes);
        List<Stamp> stamps = stamps(
                plan,
                types,
                laps.values().stream().flatMap(List::stream).toList(),
                rewiring.feeds().size());
        Map<String, List<Tape>> tapes = new LinkedHashMap<>();
        rewiring.feeds().forEach((feed, its) -> {
            List<Row> lap = Events.interleave(its.stream()
                    .map(type -> laps.getOrDefault(type.name(), List.of()))
                    .toList());
            if (!lap.isEmpty()) {
                tapes.put(
                        feed,
                        IntStream.range(0, connections)
                                .mapToObj(i -> Tape.of(share(lap, i), stamps))
                                .toList());
            }
        });
        return tapes;
    }

    /** Each connection has a stretch of the lap. With fewer events than connections, each has them all. */
    private List<Row> share(List<Row> lap, int connection) {
        int each = lap.size() / connections;
        return each == 0 ? lap : lap.subList(connection * each, (connection + 1) * each);
    }

    /** A lap's own times would stop the clock of a processor that goes by them, from the second lap on. */
    private List<Stamp> stamps(NetworkPlan plan, List<EventType> types, List<Row> all, int feeds) {
        Stream<Stamp> clocks = plan.nodes().stream()
                .flatMap(node -> Stream.ofNullable(node instanceof ProcessorPlan rules ? rules.timeField() : null))
                .distinct()
                .map(field -> Stamp.clock(field, events.perMs(all, field) / (feeds * connections)));
        return Stream.concat(clocks, Stream.of(Stamp.DUE))
                .filter(stamp -> types.stream().anyMatch(type -> type.indexOf(stamp.property()) >= 0))
                .toList();
    }

    private List<Budget> budgets(NetworkPlan plan, Rewiring rewiring, Bench bench) {
        if (limits.isEmpty() && !plan.budgets().isEmpty()) {
            return plan.budgets().stream()
                    .map(own -> new Budget(
                            rewiring.feeds().containsKey(own.from())
                                    ? Parts.inputOf(own.from(), bench.wiring())
                                    : own.from(),
                            rewiring.sinkOf(own.to()),
                            new Limit(own.percentile(), own.limitNs())))
                    .toList();
        }
        return (limits.isEmpty() ? List.of(DEFAULT_LIMIT) : limits)
                .stream().map(limit -> new Budget(null, null, limit)).toList();
    }

    private static void search(Bench bench, Deployed application, Map<String, List<Tape>> tapes, List<Budget> budgets)
            throws IOException, InterruptedException {
        Driver driver = new Driver(application, bench.wiring());
        AtomicLong played = new AtomicLong();
        RateSearch.Attempt attempt = (rate, length) -> {
            bench.say(String.format(Locale.ROOT, "trying %,d events a second", rate));
            Map<String, List<Tape>> woundOn = new LinkedHashMap<>();
            tapes.forEach((feed, each) -> woundOn.put(
                    feed, each.stream().map(tape -> tape.after(played.get())).toList()));
            Run run = driver.run(woundOn, rate, length.dividedBy(4), length);
            played.addAndGet(Collections.max(run.sentEach()));
            return run;
        };
        double capacity = RateSearch.capacity(attempt, bench.length());
        List<Step> steps =
                RateSearch.below(capacity, attempt, run -> broken(budgets, run).isEmpty(), bench.length());

        steps.stream()
                .sorted(Comparator.comparingLong(step -> step.run().offered()))
                .forEach(step -> bench.report(describe(step, budgets)));
        bench.report(Result.of("the most it takes, at any latency", capacity));
        if (steps.stream()
                .flatMap(step -> step.run().paths().stream())
                .noneMatch(path -> path.count() > 0 && budgets.stream().anyMatch(budget -> budget.covers(path)))) {
            throw new BenchException("No event came out on a path with a budget, so there is no latency to judge. "
                    + "Send events that the rules match, with --input TYPE=FILE or --values.");
        }
        String within = budgets.stream().map(Budget::toString).collect(Collectors.joining(" and "));
        List<Fault> faults = application.status().faults();
        bench.report(RateSearch.highest(steps)
                .orElseThrow(() -> new BenchException("No rate that was tried held " + within + "."
                        + (faults.isEmpty()
                                ? ""
                                : " The last fault: " + faults.getLast().message())))
                .toResult("the highest rate with " + within));
    }

    private static List<Budget> broken(List<Budget> budgets, Run run) {
        return budgets.stream()
                .filter(budget -> !run.paths().stream().filter(budget::covers).allMatch(budget.limit()::holdsOn))
                .toList();
    }

    private static Result describe(Step step, List<Budget> budgets) {
        Run run = step.run();
        Result result = run.toResult(String.format(Locale.ROOT, "offered %,d", run.offered()));
        for (Budget budget : broken(budgets, run)) {
            result = result.note("over " + budget.limit());
        }
        if (run.lost() > 0) {
            result = result.note(String.format(Locale.ROOT, "%,d dropped or failed", run.lost()));
        }
        return step.held() ? result.note("held") : result;
    }
}
