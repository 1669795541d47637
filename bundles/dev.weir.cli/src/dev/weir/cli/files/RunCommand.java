package dev.weir.cli.files;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Printable;
import dev.weir.cli.WeirCommand;
import dev.weir.cli.flink.FlinkFlags;
import dev.weir.cluster.LocalFlink;
import dev.weir.embed.Rules;
import dev.weir.embed.RulesBuilder;
import dev.weir.engine.Rows;
import dev.weir.epl.Spelling;
import dev.weir.formats.read.DataFile;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Ordering;
import dev.weir.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir run}. */
@Command(
        name = "run",
        description = "Runs rules over CSV, JSON or JSON Lines files.",
        footer = {
            "  weir run alarms.epl --input Reading=temperatures.csv --time-field timestamp",
            "  weir run -e 'select avg(value) as mean from T#length(12)' --input T=temperatures.csv"
        })
public final class RunCommand extends WeirCommand {
    private enum OnError {
        STOP,
        SKIP
    }

    @Parameters(paramLabel = "RULES.epl", description = "Files of rules, which run together.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = {"-i", "--input"},
            order = 2,
            paramLabel = "TYPE=FILE",
            description = "A file of events, or - for standard input. A type with no schema gets one from its file.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--only",
            order = 30,
            split = ",",
            paramLabel = "NAME",
            description = "Print these statements. Default: each select with no insert into.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--format",
            order = 31,
            paramLabel = "FORM",
            description = "jsonl, csv or table. Default: table on a terminal, else jsonl.")
    private RowPrinter.@Nullable Form format;

    @Option(
            names = "--on-error",
            order = 32,
            paramLabel = "stop|skip",
            description = "For a row that cannot be read or makes a statement fail. Default: stop.")
    private OnError onError = OnError.STOP;

    @Mixin
    private RuleFlags ruleFlags = new RuleFlags();

    @Mixin
    private DatabaseFlags databases = new DatabaseFlags();

    @Mixin
    private ClockFlags clock = new ClockFlags();

    @Mixin
    private ReadFlags reading = new ReadFlags();

    @Mixin
    private ExpectFlags expect = new ExpectFlags();

    @Option(
            names = "--flink",
            order = 200,
            paramLabel = "local",
            description = "Run on an embedded Apache Flink. In place of rules and inputs, you can then name a project.")
    private @Nullable String flinkTarget;

    @Mixin
    private FlinkFlags flinkFlags = new FlinkFlags();

    @Override
    public Integer call() throws IOException {
        if (flinkTarget == null) {
            flinkFlags.refuseAny();
            return runRules(null);
        }
        try (LocalFlink flink = flinkFlags.local(flinkTarget, debug())) {
            if (inputs.isEmpty() && arguments.size() == 1 && isProject(Path.of(arguments.getFirst()))) {
                flinkFlags.run(Path.of(arguments.getFirst()), flink, terminal());
                return ExitStatus.OK;
            }
            return runRules(flink);
        }
    }

    private static boolean isProject(Path path) {
        return Files.isDirectory(path) || path.toString().endsWith(".epn");
    }

    private int runRules(@Nullable LocalFlink flink) throws IOException {
        clock.applyTo(reading);
        LongUnaryOperator until = clock.until(reading.options());
        Ordering ordering = clock.ordering();
        RunFaults faults = new RunFaults(err(), onError == OnError.SKIP);
        RulesBuilder builder = builder(faults);
        Map<String, List<DataFile>> files = openInputs();
        if (files.isEmpty() && until == null) {
            throw CommandException.usage("give the events with --input TYPE=FILE.");
        }
        InferredTypes.declare(files, builder);
        Rules rules = ruleFlags.compile(builder, terminal());
        boolean printsLate = ordering != null
                && only.contains(Ordering.LATE)
                && rules.plan().statement(Ordering.LATE).isEmpty();
        List<Statement> printed = printed(rules, printsLate);
        if (!clock.drivesClock() && !files.isEmpty()) {
            warnOfStoppedClock(rules);
        }
        Optional<Comparison> comparison =
                expect.comparison(rules, printed, !only.isEmpty(), clock.drivesClock(), reading.options(), err());
        Runner.Factory runners = runners(flink, builder, rules, printed, faults);
        List<Feed> feeds = new ArrayList<>();
        try {
            databases.connect(rules, terminal());
            addFeeds(files, rules, feeds);
            RowPrinter printer =
                    comparison.isPresent() ? comparison.get() : printer(printed, printsLate ? feeds : List.of());
            new Replay(rules, runners, printsLate, ordering, terminal(), printer, faults).run(feeds, until);
        } finally {
            databases.close();
            for (Feed feed : feeds) {
                feed.reader().close();
            }
        }
        return comparison.isEmpty() || comparison.get().report(out()) ? ExitStatus.OK : ExitStatus.FAULT;
    }

    private RulesBuilder builder(RunFaults faults) {
        List<Path> files = arguments.stream()
                .filter(argument -> !isInput(argument))
                .map(Path::of)
                .toList();
        return ruleFlags
                .builder(files)
                .zone(reading.options().zone())
                .lookups(databases)
                .onFailure(faults::statementFailed)
                .onAudit((statement, step) -> err().println("audit " + statement + ": " + Printable.lines(step)));
    }

    private Runner.Factory runners(
            @Nullable LocalFlink flink, RulesBuilder builder, Rules rules, List<Statement> printed, RunFaults faults) {
        List<String> names = printed.stream().map(Statement::name).toList();
        if (flink == null) {
            return SessionRunner.of(rules, names);
        }
        Project compiled = builder.project()
                .filter(project -> project.classes().errors().isEmpty())
                .orElse(null);
        return new FlinkRunner.Setup(
                flink, rules, compiled, names, reading.options().zone(), clock.drivesClock(), faults, terminal());
    }

    /** One {@code --input} may be followed by several. */
    private boolean isInput(String argument) {
        return !inputs.isEmpty() && InputName.isOne(argument) && !argument.endsWith(".epl");
    }

    private Map<String, List<DataFile>> openInputs() throws IOException {
        List<InputName> names = Stream.concat(
                        inputs.stream(), arguments.stream().filter(this::isInput))
                .map(InputName::parse)
                .toList();
        if (names.stream().filter(name -> "-".equals(name.file())).count() > 1) {
            throw CommandException.usage("only one --input can be standard input.");
        }
        Map<String, List<DataFile>> files = new LinkedHashMap<>();
        for (InputName name : names) {
            files.computeIfAbsent(name.type(), type -> new ArrayList<>()).add(reading.open(name.file(), terminal()));
        }
        return files;
    }

    private void addFeeds(Map<String, List<DataFile>> files, Rules rules, List<Feed> feeds) throws IOException {
        List<EventType> types = files.keySet().stream()
                .map(name -> rules.plan()
                        .eventType(name)
                        .orElseThrow(() -> CommandException.usage("--input " + name + ": that is not an event type.")))
                .toList();
        clock.checkTimeField(types, reading.options(), err());
        for (EventType type : types) {
            for (DataFile file : files.getOrDefault(type.name(), List.of())) {
                feeds.add(new Feed(
                        file.read(type),
                        Rows.writer(type, rules.classLoader()),
                        clock.timeFieldOf(type, reading.options()),
                        feeds.size()));
            }
        }
    }

    private List<Statement> printed(Rules rules, boolean printsLate) {
        List<Statement> withOutput = rules.plan().statements().stream()
                .filter(statement -> statement.outputType() != null)
                .toList();
        List<String> names = withOutput.stream().map(Statement::name).toList();
        for (String name : only) {
            if (!names.contains(name) && !(printsLate && name.equals(Ordering.LATE))) {
                throw CommandException.usage("--only " + name + ": no statement of that name puts out rows."
                        + (names.isEmpty() ? "" : " Choose from " + Spelling.list(names, "and") + "."));
            }
        }
        List<Statement> printed = withOutput.stream()
                .filter(statement -> only.isEmpty() ? statement.isFinalSelect() : only.contains(statement.name()))
                .toList();
        if (printed.isEmpty() && !printsLate) {
            err().println("warning: there is no select without insert into. Name what to print with --only NAME.");
        }
        return printed;
    }

    /** @param late the inputs whose late events are printed too */
    private RowPrinter printer(List<Statement> printed, List<Feed> late) {
        List<String> columns = Stream.concat(
                        printed.stream().flatMap(statement -> Stream.ofNullable(statement.outputType())),
                        late.stream().map(feed -> feed.row().type()))
                .flatMap(type -> type.properties().stream())
                .map(Property::name)
                .toList();
        return RowPrinter.of(format, terminal(), columns, reading.options().zone());
    }

    private void warnOfStoppedClock(Rules rules) {
        rules.plan().statements().stream()
                .filter(ClockUse::isIn)
                .findFirst()
                .ifPresent(statement -> err().println("warning: '" + statement.name() + "' (" + statement.location()
                        + ") uses time, but the clock stands still. Name the property that holds each event's time"
                        + " with --time-field NAME."));
    }
}
