package dev.weir.plan;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where rows come from. */
public sealed interface Source extends Node {
    int slot();

    EventType type();

    /** Whether it holds rows itself, without a window. */
    default boolean holdsRows() {
        return this instanceof Store
                || this instanceof Nothing
                || this instanceof Contained contained && contained.stored() != null;
    }

    /** Events of the stream called {@code type.name()} that pass the filter, which finds each in {@code slot}. */
    record Events(int slot, EventType type, @Nullable Expr filter) implements Source {
        /**
         * Whether the other filter has only equalities, and this one has them all and more. Esper gives an event that
         * passes both to the narrower one first.
         */
        public boolean narrows(Events other) {
            List<Expr> own = Exprs.conjuncts(filter);
            List<Expr> others = Exprs.conjuncts(other.filter);
            List<Access.Path> shared = other.equated(others);
            return type.equals(other.type)
                    && own.size() > others.size()
                    && shared.size() == others.size()
                    && equated(own).containsAll(shared);
        }

        private List<Access.Path> equated(List<Expr> conditions) {
            return Access.of(conditions, slot, Exprs::isStable).equalities().stream()
                    .map(Access.Equality::path)
                    .toList();
        }
    }

    /**
     * The events inside another: {@code Order[items]}.
     *
     * @param rows an array of them, whose expression finds the parent in its slot
     * @param stored true if the parent is a row of a named window or table, whose events leave with it; otherwise null
     */
    record Contained(
            int slot, Events parent, Expr rows, @Nullable Boolean stored) implements Source {
        /** The arrays of {@link #rows} before they are flattened; null if the parent has none. */
        public Expr nested() {
            return ((Expr.JavaCall) rows).arguments().getFirst();
        }

        /** Whether its rows are built by a {@code select}, and so have no type of their own name. */
        public boolean isSelected() {
            return Nodes.contains(
                    rows, node -> node instanceof Expr.NewRow row && row.type().equals(type()));
        }

        @Override
        public EventType type() {
            return (EventType) ((ArrayType) rows.type()).element();
        }
    }

    /** The rows of the named window or table called {@code type.name()} that pass the filter. */
    record Store(int slot, EventType type, @Nullable Expr filter) implements Source {}

    /** The rows that a statistic puts out, for the windows after it in the same context partition. */
    record Derived(int slot, Stream stream) implements Source {
        @Override
        public EventType type() {
            return stream.type();
        }
    }

    /** What a {@code select} without {@code from} reads: one empty row, which arrives when a context partition starts. */
    record Nothing(int slot) implements Source {
        @Override
        public EventType type() {
            return EventType.of("nothing");
        }
    }

    /**
     * The rows that a database gives for each result of the streams before it. In a join, such sources come last.
     *
     * @param sql has a {@code ?} for each parameter
     */
    record Query(int slot, EventType type, String database, String sql, List<Expr> parameters) implements Source {}

    /** The events that a static method returns for each result of the streams before it. It stands where a {@link Query} can. */
    record Computed(int slot, Expr rows) implements Source {
        @Override
        public EventType type() {
            return (EventType) ((ArrayType) rows.type()).element();
        }
    }

    /**
     * The matches of a pattern.
     *
     * @param tagSlots every slot that a partial match carries: those of tagged filters and of repeated tags
     * @param row builds the result from the tags' slots
     */
    record Matches(
            int slot,
            Pattern pattern,
            List<Integer> tagSlots,
            Expr row,
            boolean suppressOverlapping,
            boolean discardPartials)
            implements Source {
        @Override
        public EventType type() {
            return (EventType) row.type();
        }
    }
}
