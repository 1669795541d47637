package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One item of a {@code from} clause: a source, its windows, and perhaps a stage that derives other rows from them. */
public record Stream(
        Source source, Windows windows, @Nullable Stage stage, boolean unidirectional) implements Node {
    /** Where the rest of the statement finds this stream's row. */
    public int slot() {
        return stage == null ? source.slot() : stage.slot();
    }

    public EventType type() {
        return stage == null ? source.type() : (EventType) stage.row().type();
    }

    public boolean isLookup() {
        return source instanceof Source.Query || source instanceof Source.Computed;
    }

    /** Whether these are all an event of one type or events inside it, with no filter or window. */
    public static boolean areOfOneEvent(List<Stream> streams) {
        Set<EventType> parents = new HashSet<>();
        for (Stream stream : streams) {
            Source parent = stream.source instanceof Source.Contained contained && !contained.holdsRows()
                    ? contained.parent()
                    : stream.source;
            if (!(parent instanceof Source.Events events)
                    || events.filter() != null
                    || !stream.windows.stack().isEmpty()
                    || stream.stage != null) {
                return false;
            }
            parents.add(events.type());
        }
        return parents.size() == 1 && streams.stream().anyMatch(stream -> stream.source instanceof Source.Contained);
    }

    public sealed interface Stage extends Node permits Statistics, Recognize {
        int slot();

        Expr row();
    }

    /**
     * {@code #size}, {@code #uni} and their kin: one row for each window group, replaced at every change.
     *
     * @param row reads the aggregates and, from the source's slot, the newest event
     * @param merged true after {@code #merge}, where one row covers all the groups; otherwise null
     */
    public record Statistics(
            int slot,
            List<AggregateCall> aggregates,
            Expr row,
            @Nullable Boolean merged) implements Stage {}

    /** Whether its rows stay for a time, rather than pass through. */
    public boolean holdsRows() {
        return !windows.stack().isEmpty() || source.holdsRows() || stage instanceof Statistics;
    }
}
