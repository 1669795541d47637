package dev.weir.plan.partition;

import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Statements that must run in the same engine, and the keys that they allow.
 *
 * @param pinned whether it has those keys only through its {@link Pins}
 */
record Unit(List<Statement> statements, Keying keying, boolean pinned) {
    Unit(List<Statement> statements, Keying keying) {
        this(statements, keying, false);
    }

    /** @param ties all that they share */
    static Unit of(List<Statement> statements, Set<Ties.Tie> ties) {
        Optional<Ties.Tie> binding =
                ties.stream().filter(tie -> tie.kind() != Ties.Kind.CONTEXT).findFirst();
        if (binding.isPresent()) {
            return new Unit(statements, Keying.none(binding.get().reason()));
        }
        if (!ties.isEmpty()) {
            Body.CreateContext context =
                    Nodes.find(statements, Body.CreateContext.class).getFirst();
            return new Unit(statements, ContextKeys.of(context, statements));
        }
        Statement only = statements.getFirst();
        Keying keying = keysOf(only);
        boolean readsStreamsOnly = Nodes.find(only, Source.class).stream().allMatch(Unit::isStream);
        List<Map<String, KeyPath>> pinned =
                keying.isPossible() || !readsStreamsOnly ? List.of() : new Pins(only).keys();
        return pinned.isEmpty() ? new Unit(statements, keying) : new Unit(statements, Keying.by(pinned), true);
    }

    private static boolean isStream(Source source) {
        return source instanceof Source.Events
                || source instanceof Source.Contained && !source.holdsRows()
                || source instanceof Source.Matches;
    }

    private static Keying keysOf(Statement statement) {
        if (!statement.subqueries().isEmpty()) {
            return Keying.none(Obstacle.SUBQUERY);
        }
        if (statement.hint("reclaim_group_aged") != null) {
            return Keying.none(Obstacle.RECLAIMING);
        }
        return switch (statement.body()) {
            case Body.Select select -> SelectKeys.of(select, statement.hint("disable_reclaim_group") != null);
            case Body.On on
            when on.action() instanceof Action.Split && !(on.trigger() instanceof Source.Matches) -> Keying.ANY;
            default -> Keying.none(Obstacle.TRIGGER);
        };
    }
}
