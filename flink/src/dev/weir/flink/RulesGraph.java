package dev.weir.flink;

import dev.weir.api.EventType;
import dev.weir.cluster.Clock;
import dev.weir.cluster.RulesJob;
import dev.weir.flink.connector.SpoolConnector;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Route;
import dev.weir.flink.task.StagePlan;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the job of {@code weir run}: a module between two spools, with its rows in a single engine's order. */
final class RulesGraph {
    /** Stands for the input's clock steps, which a module without event types has too. */
    private static final EventType STEPS = EventType.of("clock steps");

    private final RulesJob job;
    private final Topology topology;
    private final List<EventType> kinds;

    RulesGraph(RulesJob job, Topology topology) {
        this.job = job;
        this.topology = topology;
        kinds = job.outputTypes();
    }

    void build() {
        addRules(addInput());
        addOutput();
    }

    private List<Stages.Entrance> addInput() {
        List<EventType> types = job.module().eventTypes();
        List<Stages.Entrance> entrances = Stream.concat(types.stream(), Stream.of(STEPS))
                .map(type -> new Stages.Entrance(inputPort(type), type, Route.Takes.ALL))
                .toList();
        List<Integer> ports = entrances.stream().map(Stages.Entrance::port).toList();
        topology.addSource(SpoolConnector.input(job.input(), types, ports), new Clock("time", Ordering.NONE), ports);
        return entrances;
    }

    private void addRules(List<Stages.Entrance> entrances) {
        Map<String, Integer> rowPorts = new HashMap<>();
        job.printed().forEach(statement -> rowPorts.put(statement, outputPort(rowPorts.size())));
        StagePlan.Notes notes = new StagePlan.Notes(
                outputPort(kinds.lastIndexOf(RulesJob.FAILURE)),
                outputPort(kinds.lastIndexOf(RulesJob.TIMER)),
                outputPort(kinds.lastIndexOf(RulesJob.HELD)),
                job.batched());
        new Stages(
                        topology,
                        "rules",
                        job.module(),
                        new StagePlan.Settings(Ordering.NONE, job.zone(), 0, job.timed(), notes))
                .add(entrances, rowPorts);
    }

    private void addOutput() {
        Topology.Shuffle output = topology.shuffle("output", true);
        for (int kind = 0; kind < kinds.size(); kind++) {
            int inlet = output.inlet(new Inlet(String.valueOf(kind), kinds.get(kind)));
            output.add(new Route(outputPort(kind), inlet, List.of(), Route.Takes.ALL, true));
        }
        if (!output.isFed()) {
            output.followClockOf(inputPort(STEPS));
        }
        output.into(SpoolConnector.output(job.output(), kinds));
    }

    private int inputPort(EventType type) {
        return topology.port("input", new Flow(null, type));
    }

    private int outputPort(int kind) {
        return topology.port("output", new Flow(String.valueOf(kind), kinds.get(kind)));
    }
}
