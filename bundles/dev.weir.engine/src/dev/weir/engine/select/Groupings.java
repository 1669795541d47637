package dev.weir.engine.select;

import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.LocalGroups;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Body;
import dev.weir.plan.Grouping;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sets up what a {@link Grouping} asks for around a statement's groups, and adds its parts to the scope. */
final class Groupings {
    final Binding binding;
    final Aggregation aggregation;

    private final List<Groups> all = new ArrayList<>(1);
    private final @Nullable LevelRows levels;

    Groupings(Body.Select plan, Groups groups, Scope scope) {
        Grouping grouping = plan.selection().grouping();
        IntStream slots = plan.streams().stream().mapToInt(Stream::slot);
        Grouping.Levels rollup = grouping.levels();
        levels = rollup == null ? null : scope.addPart(new LevelRows(rollup, scope), rollup);
        binding = new Binding(
                scope, (rollup == null ? slots : IntStream.concat(slots, IntStream.of(rollup.slot()))).toArray());
        all.add(groups);
        Aggregation outermost = groups;
        for (Grouping.Local local : grouping.locals()) {
            AggregateCall call = plan.selection().aggregates().get(local.aggregate());
            all.add(scope.addPart(new Groups(List.of(call), !local.keys().isEmpty(), scope), plan));
            outermost = new LocalGroups(outermost, all.getLast(), local, scope);
        }
        aggregation = outermost;
    }

    /** The elements as {@link #binding} takes them. */
    List<?> expand(List<?> elements) {
        return levels == null ? elements : levels.expand(elements);
    }

    void clear() {
        all.forEach(Groups::clear);
    }
}
