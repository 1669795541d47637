package dev.weir.network;

import dev.weir.engine.RestoreReport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a deployment does to the statements' state.
 *
 * @param filled the statements, among the others, whose state has come from history
 */
public record StateChanges(
        List<String> kept, List<String> reset, List<String> added, List<String> removed, List<String> filled) {
    static StateChanges none() {
        return new StateChanges(
                new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    static StateChanges allKept(Graph graph) {
        StateChanges changes = none();
        graph.nodes(ProcessorNode.class)
                .forEach(processor ->
                        processor.statementNames().forEach(name -> changes.kept.add(processor.qualified(name))));
        return changes;
    }

    void add(RestoreReport report, UnaryOperator<String> naming) {
        report.kept().stream().map(naming).forEach(kept::add);
        report.reset().stream().map(naming).forEach(reset::add);
        report.added().stream().map(naming).forEach(added::add);
        report.removed().stream().map(naming).forEach(removed::add);
    }
}
