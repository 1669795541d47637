package dev.weir.engine.eval;

import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowCells;
import org.jspecify.annotations.Nullable;

/**
 * Compiled code for fused operators. It takes the row at hand and its group as arguments, which stay in registers,
 * whereas each reference that is stored in a frame costs a collector's barrier and a type check.
 */
public final class Direct {
    private Direct() {}

    @FunctionalInterface
    public interface Test {
        boolean test(Frame frame, Aggregator[] group, @Nullable BaseRow row);
    }

    @FunctionalInterface
    public interface Select {
        void write(Frame frame, Aggregator[] group, @Nullable BaseRow row, BaseRow into);
    }

    /** A timestamp. */
    @FunctionalInterface
    public interface Time {
        long NULL = Long.MIN_VALUE;

        long millis(Frame frame, Aggregator[] group, BaseRow row);
    }

    /** Counts a row into the aggregates. */
    @FunctionalInterface
    public interface Enter {
        void apply(Frame frame, Aggregator[] group, BaseRow row);
    }

    /** Counts a held row out of the aggregates, reading it where it lies. */
    @FunctionalInterface
    public interface Leave {
        void apply(Frame frame, Aggregator[] group, RowCells held, int cell);
    }
}
