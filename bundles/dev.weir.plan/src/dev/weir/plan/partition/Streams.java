package dev.weir.plan.partition;

import dev.weir.plan.Action;
import dev.weir.plan.InsertInto;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which streams a module's statements read and feed. Named windows and tables are not among them. */
final class Streams {
    private final Map<String, List<String>> withSubtypes = new HashMap<>();
    private final Map<Statement, Set<String>> read = new IdentityHashMap<>();
    private final Map<Statement, Set<String>> fed = new IdentityHashMap<>();

    Streams(ModulePlan module) {
        module.eventTypes().forEach(type -> withSubtypes.put(type.name(), new ArrayList<>(List.of(type.name()))));
        module.eventTypes()
                .forEach(type -> module.supertypes()
                        .getOrDefault(type.name(), List.of())
                        .forEach(supertype -> withSubtypes(supertype).add(type.name())));
    }

    /** The streams whose events reach a reader of this one. */
    List<String> withSubtypes(String stream) {
        return withSubtypes.getOrDefault(stream, new ArrayList<>());
    }

    Set<String> readBy(Statement statement) {
        return read.computeIfAbsent(statement, key -> {
            Set<String> streams = new LinkedHashSet<>();
            Nodes.find(statement, Source.Events.class)
                    .forEach(events -> streams.addAll(withSubtypes(events.type().name())));
            return streams;
        });
    }

    Set<String> fedBy(Statement statement) {
        return fed.computeIfAbsent(statement, key -> {
            Set<String> targets = new LinkedHashSet<>();
            Nodes.find(statement, InsertInto.class).forEach(into -> targets.add(into.target()));
            Nodes.find(statement, Action.Insert.class).forEach(insert -> targets.add(insert.target()));
            targets.retainAll(withSubtypes.keySet());
            return targets;
        });
    }

    Set<String> readBy(List<Statement> statements) {
        Set<String> streams = new LinkedHashSet<>();
        statements.forEach(statement -> streams.addAll(readBy(statement)));
        return streams;
    }

    Set<String> fedBy(List<Statement> statements) {
        Set<String> streams = new LinkedHashSet<>();
        statements.forEach(statement -> streams.addAll(fedBy(statement)));
        return streams;
    }
}
