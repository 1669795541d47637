package dev.weir.network;

import dev.weir.network.journal.SavedState;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Moves the state of all of a graph's processors to and from a snapshot. */
final class GraphState {
    private GraphState() {}

    /** @throws RuleException if a statement holds a value that cannot be saved */
    static Map<String, SavedState.Processor> capture(Graph graph) {
        Map<String, SavedState.Processor> processors = new LinkedHashMap<>();
        for (ProcessorNode processor : graph.nodes(ProcessorNode.class)) {
            List<SavedState.Partition> partitions = processor.partitions().stream()
                    .map(Partition::save)
                    .map(saved -> new SavedState.Partition(saved.engine(), saved.order()))
                    .toList();
            processors.put(
                    processor.name(), new SavedState.Processor(new TreeMap<>(processor.reasonsOff()), partitions));
        }
        return processors;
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
                    SavedState.Partition from = saved.partitions().get(i);
                    Partition to = processor.partitions().get(i);
                    kept.retainAll(Set.copyOf(to.restore(new Partition.Saved(from.engine(), from.order()))
                            .kept()));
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
