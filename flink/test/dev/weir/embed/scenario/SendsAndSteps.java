package dev.weir.embed.scenario;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.engine.Rows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario without queries, opened up for a runner that gives all its rows at the end. */
public final class SendsAndSteps {
    private final Scenario scenario;
    private final Script script;

    /** A row that came out, and the clock's time then. */
    public record Result(String statement, boolean removal, long timeMs, Row row) {}

    private SendsAndSteps(Scenario scenario, Script script) {
        this.scenario = scenario;
        this.script = script;
    }

    public static Optional<SendsAndSteps> of(Scenario scenario) {
        Script script = scenario.script();
        return script.rejected() || script.steps().stream().anyMatch(step -> step.action() instanceof Step.Query)
                ? Optional.empty()
                : Optional.of(new SendsAndSteps(scenario, script));
    }

    public Rules compile() {
        return new ScenarioRules(scenario.file(), script).builder().compile();
    }

    public List<String> observed() {
        return script.observed();
    }

    public List<Spool.Item> input(Rules rules) {
        List<Spool.Item> items = new ArrayList<>(List.of(Spool.Item.clockStep(0)));
        for (Step step : script.steps()) {
            if (step.action() instanceof Step.Send send) {
                EventType type = rules.plan().eventType(send.type()).orElseThrow();
                RowWriter row = Rows.writer(type, rules.classLoader());
                row.fill(Values.event(type, send.event()));
                items.add(new Spool.Item(
                        items.getLast().timeMs(), rules.eventTypes().indexOf(type), row, false));
            } else if (step.action() instanceof Step.Time time) {
                items.add(Spool.Item.clockStep(time.timeMs()));
            }
        }
        return items;
    }

    /** Deals the rows out to the steps, in order. Each must get its own, at a time that the step covers. */
    public Optional<String> firstDifference(List<Result> results) {
        Map<Output, Deque<Result>> left = new HashMap<>();
        results.forEach(result -> left.computeIfAbsent(
                        new Output(result.statement(), result.removal() ? "remove" : "insert"),
                        key -> new ArrayDeque<>())
                .add(result));
        long nowMs = 0;
        for (Step step : script.steps()) {
            long fromMs = nowMs;
            nowMs = step.action() instanceof Step.Time time ? time.timeMs() : nowMs;
            for (var expected : step.expected().entrySet()) {
                List<?> actual = take(
                        left.getOrDefault(expected.getKey(), new ArrayDeque<>()),
                        expected.getValue().size(),
                        fromMs,
                        nowMs);
                if (!Matching.sameRows(expected.getValue(), actual, script.ordered())) {
                    return Optional.of("line %d, %s: expected %s, but got %s"
                            .formatted(step.line(), expected.getKey(), expected.getValue(), actual));
                }
            }
        }
        return left.values().stream().flatMap(Deque::stream).findFirst().map(extra -> "unexpected " + extra);
    }

    private static List<?> take(Deque<Result> rows, int count, long fromMs, long toMs) {
        List<Object> taken = new ArrayList<>();
        while (taken.size() < count
                && !rows.isEmpty()
                && rows.peek().timeMs() >= fromMs
                && rows.peek().timeMs() <= toMs) {
            taken.add(Values.plain(rows.poll().row()));
        }
        return taken;
    }

    @Override
    public String toString() {
        return scenario.file().getFileName() + ":" + scenario.line() + ": " + scenario.name();
    }
}
