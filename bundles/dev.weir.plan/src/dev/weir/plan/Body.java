package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement does. */
public sealed interface Body extends Node {
    default @Nullable EventType outputType() {
        return null;
    }

    /** A declaration that leaves nothing to run: a schema, an expression, an index that is not unique. */
    record Declaration() implements Body {}

    /**
     * A continuous query, or an on-demand {@code select}.
     *
     * @param joins one for each stream after the first; a comma is an inner join with no condition
     */
    record Select(
            List<Stream> streams,
            List<Join> joins,
            @Nullable Expr where,
            Selection selection,
            @Nullable OutputRate rate,
            @Nullable InsertInto into,
            @Nullable IntoTable intoTable)
            implements Body {
        @Override
        public EventType outputType() {
            return selection.type();
        }

        public boolean isUnidirectional() {
            for (Stream stream : streams) {
                if (stream.unidirectional()) {
                    return true;
                }
            }
            return false;
        }

        /** The join of the streams of events alone, with as much of {@code where} as reads only those. */
        public Select withoutLookups() {
            BitSet lookups = new BitSet();
            streams.stream().filter(Stream::isLookup).forEach(stream -> lookups.set(stream.slot()));
            int count = streams.size() - lookups.cardinality();
            Expr rest = Exprs.allOf(Exprs.conjuncts(where).stream()
                    .filter(condition -> !Exprs.slots(condition).intersects(lookups))
                    .toList());
            return new Select(
                    streams.subList(0, count), joins.subList(0, count - 1), rest, selection, rate, into, intoTable);
        }

        /** Whether it joins an event with those inside it, or those with each other. Nothing is kept for the next event. */
        public boolean joinsWithinEvents() {
            return Stream.areOfOneEvent(streams);
        }

        /** Whether a row that leaves the {@code from} clause can make any difference to the output. */
        public boolean needsRemovals() {
            return rate != null
                    || !selection.aggregates().isEmpty()
                    || !selection.groupBy().isEmpty()
                    || selection.streams() != Selection.Streams.INSERT
                    || into != null && into.streams() != Selection.Streams.INSERT;
        }

        public Shape shape() {
            BitSet slots = new BitSet();
            streams.forEach(stream -> slots.set(stream.slot()));
            return Shape.of(selection, slots);
        }
    }

    /** {@code on trigger …}, or, with no trigger, an on-demand update, delete or insert. */
    record On(@Nullable Source trigger, Action action) implements Body {
        @Override
        public @Nullable EventType outputType() {
            return action.outputType(trigger);
        }
    }

    /**
     * A named window, called {@code type.name()}.
     *
     * @param slot where the windows' expressions find the event
     */
    record CreateWindow(EventType type, int slot, Windows windows) implements Body {
        @Override
        public EventType outputType() {
            return type;
        }
    }

    /**
     * A table, called {@code type.name()}.
     *
     * @param keys the primary key's columns; with none, the table has at most one row
     * @param aggregates the columns that {@code into table} feeds
     */
    record CreateTable(EventType type, List<Integer> keys, List<TableAggregate> aggregates) implements Body {}

    /** The call's arguments and sort keys are null constants: only their types matter. */
    record TableAggregate(int column, AggregateCall call) implements Node {}

    /** {@code create unique index}: a row that repeats these columns of a named window or table is an error. */
    record CreateUniqueIndex(String store, List<Integer> columns) implements Body {}

    /** @param type has one property, with the variable's name and type; listeners get it when the value changes */
    record CreateVariable(EventType type, Expr initial) implements Body {
        public String name() {
            return type.property(0).name();
        }

        @Override
        public EventType outputType() {
            return type;
        }
    }

    /** @param levels outermost first; level i keeps its properties in slot i */
    record CreateContext(String name, List<Context> levels) implements Body {}

    /** {@code update istream}: changes matching events before any other statement sees them. */
    record UpdateStream(Source.Events events, @Nullable Expr where, Update update) implements Body {
        @Override
        public EventType outputType() {
            return events.type();
        }
    }

    /**
     * Feeds a table's aggregate columns. The group-by keys have the types of the table's keys.
     *
     * @param columns the column for each of the selection's aggregates
     */
    record IntoTable(String table, List<Integer> columns) implements Node {}
}
