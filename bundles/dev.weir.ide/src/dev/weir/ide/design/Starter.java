package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.epn.Link;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NodeKind;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A first version of a processor's or a POJO's missing file, which takes the events that now reach the node. */
public record Starter(Path file, String text) {
    static Starter of(ResolvedNode node, Path file, NetworkAnalysis analysis, ProjectSources sources) {
        List<EventType> arriving = analysis.links().stream()
                .filter(link -> link.target().equals(node.name()))
                .flatMap(link -> link.types().stream())
                .distinct()
                .toList();
        if (node.kind() == NodeKind.PROCESSOR) {
            return new Starter(
                    file, StarterRules.write(arriving, undeclaredUpstream(node, analysis, sources), sources));
        }
        String className = Objects.requireNonNull(node.syntax().target()).text();
        boolean sends = !node.syntax().emits().isEmpty()
                || analysis.links().stream().anyMatch(link -> link.source().equals(node.name()));
        return new Starter(file, StarterClass.write(className, arriving, sends));
    }

    /** The names of the types that are sent this way, directly or through channels, and that no file declares. */
    private static Set<String> undeclaredUpstream(ResolvedNode node, NetworkAnalysis analysis, ProjectSources sources) {
        Set<String> names = new LinkedHashSet<>();
        Set<String> seen = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(node.name()));
        while (!pending.isEmpty()) {
            String target = pending.remove();
            for (Link link : analysis.links()) {
                if (link.target().equals(target) && seen.add(link.source())) {
                    ResolvedNode source = analysis.node(link.source()).orElseThrow();
                    source.syntax().emits().forEach(type -> names.add(type.text()));
                    if (source.kind() == NodeKind.CHANNEL) {
                        pending.add(source.name());
                    }
                }
            }
        }
        sources.eventTypes().forEach(type -> names.remove(type.name()));
        names.removeIf(name -> name.contains("."));
        return names;
    }
}
