package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a database answers to an {@code sql:} item, for the events in the frame. */
final class DatabaseRows implements Supplier<List<Row>> {
    private final Lookups.Query query;
    private final List<Evaluator> parameters;
    private final RowFactory rows;
    private final Scope scope;

    DatabaseRows(Source.Query source, Scope scope) {
        this.scope = scope;
        query = new Lookups.Query(source.database(), source.sql(), source.type());
        parameters = source.parameters().stream().map(scope.compiler()::value).toList();
        rows = scope.compiler().rows(source.type());
    }

    @Override
    public List<Row> get() {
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
