package dev.weir.plan.partition;

import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A module cut into {@link Stage}s. Statements that can go by the same key share a stage, and so a shuffle. A stage
 * feeds only those after it.
 */
public final class Partitioning {
    private final Streams streams;
    private final List<StageBuilder> builders = new ArrayList<>();
    private final List<Stage> stages = new ArrayList<>();
    private final Map<String, Integer> stageOf = new HashMap<>();
    private final Map<String, Keying> keyingOf = new HashMap<>();

    private Partitioning(ModulePlan module) {
        streams = new Streams(module);
        Ties ties = new Ties(module, streams);
        Units.of(module.statements(), ties, streams).forEach(this::place);
        Map<String, Integer> namesakes = new HashMap<>();
        for (StageBuilder builder : builders) {
            Set<Statement> own = Collections.newSetFromMap(new IdentityHashMap<>());
            own.addAll(builder.statements());
            List<Statement> statements = module.statements().stream()
                    .filter(statement -> own.contains(statement) || ties.isConstant(statement))
                    .toList();
            int number = namesakes.merge(builder.describe(), 1, Integer::sum);
            stages.add(builder.build(
                    builder.describe() + (number == 1 ? "" : " (" + number + ")"),
                    new ModulePlan(module.eventTypes(), statements, module.supertypes())));
        }
    }

    public static Partitioning of(ModulePlan module) {
        return new Partitioning(module);
    }

    private void place(Unit unit) {
        Set<String> read = streams.readBy(unit.statements());
        int lastFeeder = IntStream.range(0, builders.size())
                .filter(stage -> read.stream().anyMatch(builders.get(stage)::feeds))
                .max()
                .orElse(0);
        for (int stage = lastFeeder; stage < builders.size(); stage++) {
            if (builders.get(stage).suits(unit) && builders.get(stage).add(unit)) {
                record(unit, stage);
                return;
            }
        }
        StageBuilder fresh = new StageBuilder(streams, !unit.keying().isPossible());
        if (fresh.add(unit)) {
            builders.add(fresh);
            record(unit, builders.size() - 1);
        } else {
            place(new Unit(unit.statements(), Keying.none("it feeds its own stream with events of another key")));
        }
    }

    private void record(Unit unit, int stage) {
        for (Statement statement : unit.statements()) {
            stageOf.put(statement.name(), stage);
            keyingOf.put(statement.name(), unit.keying());
        }
    }

    public List<Stage> stages() {
        return List.copyOf(stages);
    }

    /** Empty for a declaration that leaves nothing to run. */
    public Optional<Stage> stageOf(String statement) {
        return Optional.ofNullable(stageOf.get(statement)).map(stages::get);
    }

    /** The streams that a stage inserts into. */
    public Set<String> fedBy(Stage stage) {
        return streams.fedBy(stage.module().statements());
    }

    /** Says by which key a statement is spread, or why it is not. Empty for a declaration. */
    public Optional<String> describe(Statement statement) {
        Integer position = stageOf.get(statement.name());
        Keying keying = keyingOf.get(statement.name());
        if (position == null || keying == null) {
            return Optional.empty();
        }
        Stage stage = stages.get(position);
        if (stage.isSingle()) {
            return Optional.of("none, so a single task: "
                    + (keying.isPossible() ? "it stays with the task that feeds it" : keying.doubt()));
        }
        if (keying.equals(Keying.ANY)) {
            return Optional.of("by any key: it relates no two events");
        }
        String pin = stage.pins().get(statement.name()) instanceof List<Object> values
                ? ", in the task that has " + spell(values)
                : "";
        return Optional.of("by " + keyText(statement, stage) + pin + shuffles(statement, position));
    }

    private String keyText(Statement statement, Stage stage) {
        Set<String> read = streams.readBy(statement).isEmpty() ? stage.inputs().keySet() : streams.readBy(statement);
        Map<String, String> keys = new HashMap<>();
        read.forEach(stream -> keys.put(stream, spell(stage.inputs().getOrDefault(stream, List.of()))));
        return Set.copyOf(keys.values()).size() == 1
                ? keys.values().iterator().next()
                : read.stream()
                        .map(stream -> keys.get(stream) + " of " + stream)
                        .collect(Collectors.joining(" and "));
    }

    private String shuffles(Statement statement, int position) {
        Set<String> again = new LinkedHashSet<>(streams.readBy(statement));
        again.removeIf(stream -> builders.subList(0, position).stream().noneMatch(earlier -> earlier.feeds(stream)));
        return again.isEmpty() ? "" : "; " + spell(List.copyOf(again)) + " is keyed again for it";
    }

    static String spell(List<?> parts) {
        return parts.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
