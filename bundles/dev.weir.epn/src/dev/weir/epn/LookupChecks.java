package dev.weir.epn;

import dev.weir.epn.syntax.Quoting;
import dev.weir.plan.Body;
import dev.weir.plan.Source;
import java.util.List;
import java.util.stream.Stream;

/** Ties the rules' {@code sql:NAME} look-ups to the adapters of those names. */
final class LookupChecks {
    private LookupChecks() {}

    static void check(Graph graph, Problems problems) {
        for (ResolvedNode processor : graph.nodes().values()) {
            for (String database : databases(processor)) {
                ResolvedNode node = graph.nodes().get(database);
                if (node == null || node.adapter() == null || !node.adapter().answersLookups()) {
                    problems.report(
                            NetworkCode.UNKNOWN_DATABASE,
                            processor.syntax().name().range(),
                            "The rules of %s look rows up in '%s', which %s the line: adapter %s: jdbc"
                                    .formatted(
                                            processor.name(),
                                            database,
                                            node == null
                                                    ? "the network lacks. Give the project's .epn file"
                                                    : "is not a database. Rename that node, and add",
                                            Quoting.name(database)));
                }
            }
        }
    }

    static boolean isAsked(ResolvedNode node, Graph graph) {
        return node.adapter() != null
                && node.adapter().answersLookups()
                && graph.nodes().values().stream()
                        .anyMatch(processor -> databases(processor).contains(node.name()));
    }

    private static List<String> databases(ResolvedNode processor) {
        return processor.module().stream()
                .flatMap(module -> module.statements().stream())
                .flatMap(statement ->
                        statement.body() instanceof Body.Select select ? select.streams().stream() : Stream.empty())
                .flatMap(stream ->
                        stream.source() instanceof Source.Query query ? Stream.of(query.database()) : Stream.empty())
                .distinct()
                .toList();
    }
}
