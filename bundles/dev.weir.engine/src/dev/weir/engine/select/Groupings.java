package dev.weir.engine.select;

import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.LocalGroups;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Grouping;
import dev.weir.plan.Node;
import dev.weir.plan.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sets up what a {@link Grouping} asks for around a statement's groups, and adds its parts to the scope. */
public final class Groupings {
    public final Binding binding;
    public final Aggregation aggregation;

    private final List<Groups> all = new ArrayList<>(1);
    private final @Nullable LevelRows levels;

    /** @param owner the statement's body or action, which shapes the saved state */
    public Groupings(Node owner, Selection selection, IntStream slots, Groups groups, Scope scope) {
        Grouping grouping = selection.grouping();
        Grouping.Levels rollup = grouping.levels();
        levels = rollup == null ? null : scope.addPart(new LevelRows(rollup, scope), rollup);
        binding = new Binding(
                scope, (rollup == null ? slots : IntStream.concat(slots, IntStream.of(rollup.slot()))).toArray());
        all.add(groups);
        Aggregation outermost = groups;
        for (Grouping.Local local : grouping.locals()) {
            AggregateCall call = selection.aggregates().get(local.aggregate());
            all.add(scope.addPart(new Groups(List.of(call), !local.keys().isEmpty(), scope), owner));
            outermost = new LocalGroups(outermost, all.getLast(), local, scope);
        }
        aggregation = outermost;
    }

    /** The elements as {@link #binding} takes them. */
    public List<?> expand(List<?> elements) {
        return levels == null ? elements : levels.expand(elements);
    }

    Delta expand(Delta events) {
        return levels == null ? events : new Delta(expand(events.inserted()), expand(events.removed()));
    }

    public void clear() {
        all.forEach(Groups::clear);
    }
}
