package dev.weir.flink;

import dev.weir.api.EventType;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Route;
import dev.weir.flink.task.RulesWork;
import dev.weir.flink.task.StagePlan;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Flow;
import dev.weir.plan.partition.KeyPath;
import dev.weir.plan.partition.Partitioning;
import dev.weir.plan.partition.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds a module to a job, with a shuffle and an operator for each of its stages. */
final class Stages {
    /** Events that reach the module. It reads them as its own type of the same name. */
    record Entrance(int port, EventType type, Route.Takes takes) {}

    private final Topology topology;
    private final String processor;
    private final Partitioning partitioning;
    private final Map<String, StagePlan.Rank> ranks;
    private final StagePlan.Settings settings;

    Stages(Topology topology, String processor, ModulePlan module, StagePlan.Settings settings) {
        this.topology = topology;
        this.processor = processor;
        this.partitioning = Partitioning.of(module);
        this.ranks = ranks(module.statements());
        this.settings = settings;
    }

    /** By priority. Among equals, events go in module order and timers in the reverse. */
    private static Map<String, StagePlan.Rank> ranks(List<Statement> statements) {
        Comparator<Statement> byPriority =
                Comparator.comparingInt(Statement::priority).reversed();
        Map<String, Integer> onEvent =
                places(statements.stream().sorted(byPriority).toList());
        Map<String, Integer> onTimer =
                places(statements.reversed().stream().sorted(byPriority).toList());
        Map<String, StagePlan.Rank> ranks = new HashMap<>();
        onEvent.forEach((name, place) -> ranks.put(name, new StagePlan.Rank(place, onTimer.getOrDefault(name, 0))));
        return ranks;
    }

    private static Map<String, Integer> places(List<Statement> statements) {
        return IntStream.range(0, statements.size())
                .boxed()
                .collect(Collectors.toMap(place -> statements.get(place).name(), place -> place));
    }

    /** @param rowPorts by statement, for those whose rows are wanted */
    void add(List<Entrance> entrances, Map<String, Integer> rowPorts) {
        List<Stage> stages = partitioning.stages();
        Map<String, Integer> inserted = new HashMap<>();
        for (int i = 0; i < stages.size(); i++) {
            Stage stage = stages.get(i);
            Topology.Shuffle shuffle = connect(stage, entrances, inserted);
            Map<String, Integer> streamPorts = streamPorts(stage, stages.subList(i + 1, stages.size()));
            Map<String, Integer> ownRowPorts = new HashMap<>(rowPorts);
            ownRowPorts.keySet().removeIf(name -> partitioning.stageOf(name).orElse(stages.getFirst()) != stage);
            List<Integer> sent = new ArrayList<>(ownRowPorts.values());
            sent.addAll(streamPorts.values());
            if (settings.notes() instanceof StagePlan.Notes notes) {
                sent.addAll(List.of(notes.failurePort(), notes.timerPort(), notes.heldPort()));
            }
            StagePlan plan = new StagePlan(stage, shuffle.inlets(), ownRowPorts, streamPorts, ranks, settings);
            topology.offer(shuffle.into(new RulesWork(plan)), sent);
            inserted.putAll(streamPorts);
        }
    }

    /** @param inserted the ports of the streams that earlier stages feed */
    private Topology.Shuffle connect(Stage stage, List<Entrance> entrances, Map<String, Integer> inserted) {
        Topology.Shuffle shuffle = topology.shuffle(processor + ": " + stage.name(), stage.isSingle());
        stage.inputs().forEach((stream, key) -> {
            int inlet = shuffle.inlet(new Inlet(stream, typeOf(stream, stage)));
            if (inserted.get(stream) instanceof Integer port) {
                shuffle.add(new Route(port, inlet, key, Route.Takes.ALL, false));
            }
        });
        // An earlier stage passes the clock on. Otherwise events of every type move it, read or not.
        if (!shuffle.isFed()) {
            entrances.forEach(entrance -> shuffle.followClockOf(entrance.port()));
        }
        for (Entrance entrance : entrances) {
            String stream = entrance.type().name();
            if (stage.inputs().get(stream) instanceof List<KeyPath> key) {
                int inlet = shuffle.inlet(new Inlet(stream, entrance.type()));
                shuffle.add(new Route(entrance.port(), inlet, key, entrance.takes(), false));
            }
        }
        return shuffle;
    }

    private Map<String, Integer> streamPorts(Stage stage, List<Stage> later) {
        return partitioning.fedBy(stage).stream()
                .filter(stream ->
                        later.stream().anyMatch(reader -> reader.inputs().containsKey(stream)))
                .collect(Collectors.toMap(
                        stream -> stream, stream -> topology.port(processor, new Flow(null, typeOf(stream, stage)))));
    }

    private static EventType typeOf(String stream, Stage stage) {
        return stage.module().eventType(stream).orElseThrow();
    }
}
