package dev.weir.network;

import java.util.List;

/** A statement of a running processor. */
record StatementRef(ProcessorNode processor, String statement) {
    /** The statements that users mean by {@code NAME}, in any processor, or by {@code PROCESSOR.NAME}. */
    static List<StatementRef> matching(Graph graph, String name) {
        return graph.nodes(ProcessorNode.class).stream()
                .flatMap(processor -> processor.plan().module().statements().stream()
                        .map(statement -> new StatementRef(processor, statement.name())))
                .filter(found ->
                        found.statement.equals(name) || found.toString().equals(name))
                .toList();
    }

    @Override
    public String toString() {
        return processor.name() + "." + statement;
    }
}
