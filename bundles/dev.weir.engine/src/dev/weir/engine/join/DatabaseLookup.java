package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Join;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code sql:} item of a {@code from} clause. */
final class DatabaseLookup {
    private final int stream;
    private final int[] slots;
    private final Lookups.Query query;
    private final List<Evaluator> parameters;
    private final Condition on;
    private final boolean optional;
    private final RowFactory rows;
    private final Scope scope;

    DatabaseLookup(Body.Select plan, int stream, Scope scope) {
        Source.Query source = (Source.Query) plan.streams().get(stream).source();
        Join join = plan.joins().get(stream - 1);
        this.stream = stream;
        this.scope = scope;
        slots = plan.streams().stream().mapToInt(Stream::slot).toArray();
        query = new Lookups.Query(source.database(), source.sql(), source.type());
        parameters = source.parameters().stream().map(scope.compiler()::value).toList();
        on = scope.compiler().condition(join.on());
        optional = join.kind() == Join.Kind.LEFT;
        rows = scope.compiler().rows(source.type());
    }

    /** Adds a result for each row that is found. A failure is reported and adds none, even to an outer join. */
    void extend(Tuple result, List<Tuple> out) {
        for (int earlier = 0; earlier < stream; earlier++) {
            scope.frame().slots[slots[earlier]] = result.get(earlier);
        }
        scope.guarded(() -> {
            int before = out.size();
            for (Row found : find()) {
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

    private List<Row> find() {
        List<@Nullable Object> values = new ArrayList<>(parameters.size());
        for (Evaluator parameter : parameters) {
            Object value = parameter.get(scope.frame());
            values.add(value != null && Sequences.isSequence(value) ? new ArrayList<>(Sequences.view(value)) : value);
        }
        try {
            return scope.dispatcher().lookups().rows(query, values).stream()
                    .map(this::rowOf)
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw new RuleException("The look-up in '" + query.database() + "' failed: " + e.getMessage());
        }
    }

    private Row rowOf(@Nullable Object[] values) {
        BaseRow row = rows.newRow();
        for (int column = 0; column < values.length; column++) {
            row.set(column, values[column]);
        }
        return row;
    }
}
