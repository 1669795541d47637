package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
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
        return source instanceof Source.Query;
    }

    public sealed interface Stage extends Node permits Statistics, Recognize {
        int slot();

        Expr row();
    }

    /**
     * {@code #size}, {@code #uni} and their kin: one row for each window group, replaced at every change.
     *
     * @param row reads the aggregates and, from the source's slot, the newest event
     */
    public record Statistics(int slot, List<AggregateCall> aggregates, Expr row) implements Stage {}

    /** Whether its rows stay for a time, rather than pass through. */
    public boolean holdsRows() {
        return !windows.stack().isEmpty() || source instanceof Source.Store || stage instanceof Statistics;
    }
}
