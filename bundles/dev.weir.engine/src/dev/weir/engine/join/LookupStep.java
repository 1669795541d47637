package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Join;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One {@code sql:} or {@code method:} item of a {@code from} clause. */
final class LookupStep {
    private final int stream;
    private final int[] slots;
    private final Supplier<List<Row>> answer;
    private final Condition on;
    private final boolean optional;
    private final Scope scope;

    LookupStep(Body.Select plan, int stream, Scope scope) {
        Source source = plan.streams().get(stream).source();
        Join join = plan.joins().get(stream - 1);
        this.stream = stream;
        this.scope = scope;
        slots = plan.streams().stream().mapToInt(Stream::slot).toArray();
        answer = source instanceof Source.Computed computed
                ? () -> eventsIn(scope.compiler().value(computed.rows()).get(scope.frame()))
                : new DatabaseRows((Source.Query) source, scope);
        on = scope.compiler().condition(join.on());
        optional = join.kind() == Join.Kind.LEFT;
    }

    /** Adds a result for each row that is found. A failure is reported and adds none, even to an outer join. */
    void extend(Tuple result, List<Tuple> out) {
        for (int earlier = 0; earlier < stream; earlier++) {
            scope.frame().slots[slots[earlier]] = result.get(earlier);
        }
        scope.guarded(() -> {
            int before = out.size();
            for (Row found : answer.get()) {
                scope.frame().slots[slots[stream]] = found;
                if (scope.holds(on)) {
                    @Nullable Row[] longer = result.rows().toArray(new Row[0]);
                    longer[stream] = found;
                    out.add(new Tuple(longer));
                }
            }
            if (optional && out.size() == before) {
                out.add(result);
            }
        });
    }

    private static List<Row> eventsIn(@Nullable Object array) {
        return array == null
                ? List.of()
                : Sequences.view(array).stream()
                        .filter(Row.class::isInstance)
                        .map(Row.class::cast)
                        .toList();
    }
}
