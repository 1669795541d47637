package dev.weir.epn;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Spelling;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the settings of queues that a durable application has no use for, since its journal is its one queue. */
final class QueueChecks {
    private QueueChecks() {}

    /** What to warn of, if the network is durable. */
    static List<Diagnostic> ifDurable(Graph graph, SourceFile file) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (ResolvedNode node : graph.nodes().values()) {
            List<Name> ignored = node.isQueuedChannel() ? ignoredSettings(node, graph) : List.of();
            if (!ignored.isEmpty()) {
                String names = Spelling.list(ignored.stream().map(Name::text).toList(), "and");
                String message = "A durable application ignores the %s of %s: it runs on one thread, holds its sources"
                        + " back and drops nothing. Remove %s.";
                warnings.add(NetworkCode.QUEUE_IGNORED.at(
                        file,
                        ignored.getFirst().range(),
                        message.formatted(names, node.name(), ignored.size() == 1 ? "the setting" : "these settings")));
            }
        }
        return warnings;
    }

    /** A cycle needs its capacity even so. */
    private static List<Name> ignoredSettings(ResolvedNode channel, Graph graph) {
        boolean onCycle = graph.reaches(channel, channel, node -> node.kind() != NodeKind.ADAPTER);
        return Stream.of("capacity", "threads", "partitionBy", "whenFull")
                .filter(key -> !(onCycle && key.equals("capacity")))
                .flatMap(key -> channel.syntax().setting(key).stream())
                .map(Setting::key)
                .toList();
    }
}
