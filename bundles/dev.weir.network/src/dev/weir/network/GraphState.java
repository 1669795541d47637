package dev.weir.network;

import dev.weir.network.journal.SavedState;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Moves the state of all of a graph's processors to and from a snapshot. */
final class GraphState {
    private GraphState() {}

    /**
     * Copies what may change. The result does the rest while the graph runs on.
     *
     * @throws RuleException here or there, if a statement holds a value that cannot be saved
     */
    static Supplier<Map<String, SavedState.Processor>> capture(Graph graph) {
        record Captured(String name, Map<String, String> reasonsOff, List<Supplier<SavedState.Partition>> partitions) {
            SavedState.Processor finish() {
                return new SavedState.Processor(
                        reasonsOff, partitions.stream().map(Supplier::get).toList());
            }
        }
        List<Captured> processors = graph.nodes(ProcessorNode.class).stream()
                .map(processor -> new Captured(
                        processor.name(),
                        new TreeMap<>(processor.reasonsOff()),
                        processor.partitions().stream()
                                .map(Partition::saveLater)
                                .toList()))
                .toList();
        return () -> processors.stream().collect(Collectors.toMap(Captured::name, Captured::finish));
    }

    /** Restores a new graph of the same version. Returns the statements whose saved state it could not use. */
    static Set<String> restore(Graph graph, Map<String, SavedState.Processor> processors) {
        Set<String> lost = new LinkedHashSet<>();
        for (ProcessorNode processor : graph.nodes(ProcessorNode.class)) {
            SavedState.Processor saved = processors.get(processor.name());
            Set<String> kept = processor.statementNames();
            if (saved == null
                    || saved.partitions().size() != processor.partitions().size()) {
                kept.clear();
            } else {
                for (int i = 0; i < saved.partitions().size(); i++) {
                    Partition to = processor.partitions().get(i);
                    kept.retainAll(
                            Set.copyOf(to.restore(saved.partitions().get(i)).kept()));
                    to.arm();
                }
            }
            processor.statementNames().stream()
                    .filter(statement -> !kept.contains(statement))
                    .forEach(statement -> lost.add(processor.qualified(statement)));
        }
        restoreSwitches(graph, processors);
        return lost;
    }

    static void restoreSwitches(Graph graph, Map<String, SavedState.Processor> processors) {
        for (ProcessorNode processor : graph.nodes(ProcessorNode.class)) {
            SavedState.Processor saved = processors.get(processor.name());
            processor.reasonsOff().putAll(saved == null ? Map.of() : saved.reasonsOff());
            processor.invalidate();
        }
    }

    /** Gives the statements that had to start afresh the state of their twins in another graph, and returns them. */
    static Set<String> fill(Graph graph, Graph twin) {
        Set<String> filled = new LinkedHashSet<>();
        for (ProcessorNode processor : graph.nodes(ProcessorNode.class)) {
            List<Partition> sources = ((ProcessorNode) twin.node(processor.name())).partitions();
            Set<String> running = processor.statementNames();
            for (int i = 0; i < sources.size(); i++) {
                Partition partition = processor.partitions().get(i);
                partition.fill(sources.get(i).save()).stream()
                        .filter(running::contains)
                        .forEach(statement -> filled.add(processor.qualified(statement)));
                partition.arm();
            }
        }
        return filled;
    }
}
