package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@code on} statement does for each triggering event. */
public sealed interface Action extends Node {
    @Nullable
    EventType outputType(@Nullable Source trigger);

    /** An action on the rows of a named window or table that satisfy {@code where}. */
    sealed interface OnStore extends Action {
        Source.Store store();

        @Nullable
        Expr where();

        @Override
        default EventType outputType(@Nullable Source trigger) {
            return store().type();
        }
    }

    record Select(
            Source.Store store,
            @Nullable Expr where,
            Selection selection,
            @Nullable InsertInto into,
            boolean delete) implements OnStore {
        @Override
        public EventType outputType(@Nullable Source trigger) {
            return selection.type();
        }
    }

    record Delete(Source.Store store, @Nullable Expr where) implements OnStore {}

    record Change(Source.Store store, @Nullable Expr where, Update update) implements OnStore {}

    /** For each matching row, or once if there is none, runs the first clause of that kind whose condition holds. */
    record Merge(Source.Store store, @Nullable Expr where, List<MergeClause> matched, List<MergeClause> notMatched)
            implements OnStore {}

    record MergeClause(@Nullable Expr condition, List<MergeStep> steps) implements Node {}

    sealed interface MergeStep extends Node {
        @Nullable
        Expr where();
    }

    record DeleteRow(@Nullable Expr where) implements MergeStep {}

    record UpdateRow(@Nullable Expr where, Update update) implements MergeStep {}

    /**
     * Inserts a row of the target's type into a stream, named window or table.
     *
     * @param each in a split stream, the events inside the trigger, for each of which it does so
     */
    record Insert(@Nullable Expr where, String target, Expr row, Source.@Nullable Contained each) implements MergeStep {
        public Insert(@Nullable Expr where, String target, Expr row) {
            this(where, target, row, null);
        }
    }

    /** @param type one property for each assignment, named after its variable */
    record SetVariables(List<Assignment> assignments, EventType type) implements Action {
        @Override
        public EventType outputType(@Nullable Source trigger) {
            return type;
        }
    }

    /**
     * Runs the first insert whose condition holds, or all of them. Listeners get the events that none took. With no
     * trigger, this is an on-demand {@code insert}.
     */
    record Split(List<Insert> inserts, boolean all) implements Action {
        @Override
        public @Nullable EventType outputType(@Nullable Source trigger) {
            return trigger == null ? (EventType) inserts.getFirst().row().type() : trigger.type();
        }
    }
}
