package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the keys of a context and its statements. Its partitions are apart already, whatever runs in them. */
final class ContextKeys {
    private ContextKeys() {}

    /** @param statements the context's declaration, and all that run in it */
    static Keying of(Body.CreateContext context, List<Statement> statements) {
        if (context.levels().size() != 1 || !(context.levels().getFirst() instanceof Context.Keyed keyed)) {
            return Keying.none(Obstacle.CONTEXT_KIND);
        }
        List<Map<String, KeyPath>> keys = IntStream.range(
                        0, keyed.streams().getFirst().keys().size())
                .mapToObj(position -> key(keyed, position))
                .flatMap(Optional::stream)
                .toList();
        if (keys.isEmpty()) {
            return Keying.none(Obstacle.CONTEXT_KIND);
        }
        if (!Nodes.find(statements, Source.Events.class).stream()
                .allMatch(events -> keys.getFirst().containsKey(events.type().name()))) {
            return Keying.none(Obstacle.CONTEXT_STRANGER);
        }
        return readsId(keyed, statements) ? Keying.none(Obstacle.CONTEXT_ID) : Keying.by(keys);
    }

    private static Optional<Map<String, KeyPath>> key(Context.Keyed context, int position) {
        Map<String, KeyPath> key = new HashMap<>();
        for (Context.Partitioning stream : context.streams()) {
            Term term = Term.of(stream.keys().get(position));
            if (term == null || key.put(stream.events().type().name(), term.path()) != null) {
                return Optional.empty();
            }
        }
        return Optional.of(key);
    }

    /** Reading the properties as a whole counts too. */
    private static boolean readsId(Context context, List<Statement> statements) {
        Expr properties = new Expr.Slot(0, context.properties());
        int id = context.properties().indexOf("id");
        long readsOfOthers = Nodes.find(statements, Expr.Field.class).stream()
                .filter(field -> field.event().equals(properties) && field.column() != id)
                .count();
        return Nodes.find(statements, Expr.Slot.class).stream()
                        .filter(properties::equals)
                        .count()
                > readsOfOthers;
    }
}
