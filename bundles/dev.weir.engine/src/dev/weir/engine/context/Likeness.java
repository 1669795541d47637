package dev.weir.engine.context;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stream whose events a named window's rows resemble, so that one level of a context can share them out alike.
 *
 * @param filtered whether the rows also have the columns of that stream's filter
 */
record Likeness(Source.Events stream, boolean filtered) {
    /** Of the streams whose keys or categories the rows have the columns for, the one that they have most of. */
    static @Nullable Likeness of(EventType rows, Context level) {
        List<Source.Events> fitting = switch (level) {
            case Context.Keyed keyed -> withKeys(keyed.streams(), rows);
            case Context.Hashed hashed -> withKeys(hashed.streams(), rows);
            case Context.Categories groups ->
                hasColumns(rows, groups.categories(), groups.events()) ? List.of(groups.events()) : List.of();
            case Context.Spans spans -> List.of();
        };
        return fitting.stream()
                .max(Comparator.<Source.Events>comparingLong(stream -> stream.type().properties().stream()
                                .filter(rows.properties()::contains)
                                .count())
                        .thenComparingInt(stream -> -stream.type().size()))
                .map(stream -> new Likeness(stream, hasColumns(rows, stream.filter(), stream)))
                .orElse(null);
    }

    private static List<Source.Events> withKeys(List<Context.Partitioning> streams, EventType rows) {
        return streams.stream()
                .filter(stream -> hasColumns(rows, stream.keys(), stream.events()))
                .map(Context.Partitioning::events)
                .toList();
    }

    private static boolean hasColumns(EventType rows, @Nullable Object expressions, Source.Events stream) {
        return Nodes.find(expressions, Expr.Field.class).stream()
                .filter(field -> field.event() instanceof Expr.Slot event && event.slot() == stream.slot())
                .allMatch(field -> rows.properties().contains(field.property()));
    }

    /** The row as one of the stream's events, with null for each column that it lacks. */
    static Row recast(Row row, RowFactory events) {
        BaseRow event = events.newRow();
        for (int column = 0; column < event.type().size(); column++) {
            Property wanted = event.type().property(column);
            int from = row.type().indexOf(wanted.name());
            event.setExact(column, from >= 0 && row.type().property(from).equals(wanted) ? row.get(from) : null);
        }
        return event;
    }
}
