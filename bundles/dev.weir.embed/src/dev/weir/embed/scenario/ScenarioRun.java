package dev.weir.embed.scenario;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.embed.CompileException;
import dev.weir.embed.Rules;
import dev.weir.embed.RulesBuilder;
import dev.weir.embed.Session;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.formats.FormatException;
import dev.weir.project.ProjectException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays one scenario once. */
final class ScenarioRun {
    private final Scenario scenario;
    private final boolean restarts;
    private final Consumer<RulesBuilder> setUp;
    private final Tracing tracing;
    private final Map<Output, List<Map<String, @Nullable Object>>> actual = new LinkedHashMap<>();
    private @Nullable Step step;
    private int stepNumber;

    ScenarioRun(Scenario scenario, boolean restarts, Consumer<RulesBuilder> setUp, Tracing tracing) {
        this.scenario = scenario;
        this.restarts = restarts;
        this.setUp = setUp;
        this.tracing = tracing;
    }

    Optional<Failure> play() {
        try {
            return compileAndPlay(scenario.script());
        } catch (ScenarioFault e) {
            return Optional.of(new Failure(e.line(), 0, "", String.valueOf(e.getMessage()), List.of(), null));
        } catch (StatementFailure
                | RuleException
                | CompileException
                | ProjectException
                | FormatException
                | IllegalArgumentException e) {
            return failure(String.valueOf(e.getMessage()), List.of(), e);
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            return failure("Internal error: " + e, List.of(), e);
        }
    }

    private Optional<Failure> compileAndPlay(Script script) {
        ScenarioRules source = new ScenarioRules(scenario.file(), script);
        RulesBuilder builder = source.builder();
        setUp.accept(builder);
        Rules rules;
        try {
            rules = builder.compile();
        } catch (CompileException e) {
            String errors = e.errors().stream().map(source::describe).collect(Collectors.joining("\n"));
            return script.rejected()
                    ? Optional.empty()
                    : failure("The rules do not compile.\n" + errors, List.of(), null);
        }
        if (script.rejected()) {
            return failure("The rules compile, but the scenario says that they are rejected.", List.of(), null);
        }
        try (Session session = rules.startAt(0)) {
            script.observed().forEach(statement -> session.listen(statement, new Collector(statement)));
            return playSteps(script, session);
        }
    }

    private Optional<Failure> playSteps(Script script, Session session) {
        tracing.start(session);
        for (Step next : script.steps()) {
            step = next;
            stepNumber++;
            actual.clear();
            Map<Output, List<Map<String, @Nullable Object>>> expected = new LinkedHashMap<>(next.expected());
            perform(next.action(), session, expected);
            tracing.afterStep(stepNumber, session);
            List<Mismatch> mismatches = compare(expected, script.ordered());
            if (!mismatches.isEmpty()) {
                return failure("", mismatches, null);
            }
            if (restarts) {
                session.restore(session.save());
                tracing.start(session);
            }
        }
        return Optional.empty();
    }

    private void perform(
            Step.Action action, Session session, Map<Output, List<Map<String, @Nullable Object>>> expected) {
        switch (action) {
            case Step.Send send -> {
                Optional<EventType> type = session.rules().plan().eventType(send.type());
                session.send(send.type(), type.isPresent() ? Values.event(type.get(), send.event()) : send.event());
            }
            case Step.Time time -> {
                if (time.timeMs() < session.nowMs()) {
                    throw new IllegalArgumentException("The clock stands at " + session.nowMs()
                            + " and cannot go back. A time is absolute, not a distance from the last.");
                }
                session.advanceTo(time.timeMs());
            }
            case Step.Query query -> {
                List<Row> rows = session.query(query.text());
                if (query.rows() != null) {
                    expected.put(Output.QUERY, query.rows());
                    rows.forEach(row -> collect(Output.QUERY, row));
                }
            }
        }
    }

    private List<Mismatch> compare(Map<Output, List<Map<String, @Nullable Object>>> expected, boolean ordered) {
        Set<Output> outputs = new LinkedHashSet<>(expected.keySet());
        outputs.addAll(actual.keySet());
        return outputs.stream()
                .map(output -> new Mismatch(
                        output, expected.getOrDefault(output, List.of()), actual.getOrDefault(output, List.of())))
                .filter(rows -> !Matching.sameRows(rows.expected(), rows.actual(), ordered))
                .toList();
    }

    private Optional<Failure> failure(String message, List<Mismatch> mismatches, @Nullable Throwable cause) {
        return Optional.of(
                step == null
                        ? new Failure(scenario.line(), 0, "", message, mismatches, cause)
                        : new Failure(step.line(), stepNumber, step.action().toString(), message, mismatches, cause));
    }

    private void collect(Output output, Row row) {
        actual.computeIfAbsent(output, key -> new ArrayList<>()).add(Values.plain(row));
    }

    private final class Collector implements RowListener {
        private final String statement;

        Collector(String statement) {
            this.statement = statement;
        }

        @Override
        public void onInsert(Row row) {
            collect(new Output(statement, "insert"), row);
        }

        @Override
        public void onRemove(Row row) {
            collect(new Output(statement, "remove"), row);
        }
    }
}
