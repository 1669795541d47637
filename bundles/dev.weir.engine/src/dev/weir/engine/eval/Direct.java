package dev.weir.engine.eval;

import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.KeyTable;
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
        boolean test(Frame frame, @Nullable BaseRow row, @Nullable Totals group);
    }

    @FunctionalInterface
    public interface Select {
        void write(Frame frame, @Nullable BaseRow row, @Nullable Totals group, BaseRow into);
    }

    /** A timestamp. */
    @FunctionalInterface
    public interface Time {
        long NULL = Long.MIN_VALUE;

        long millis(Frame frame, BaseRow row);
    }

    /** Looks a row's key up without making the key. */
    @FunctionalInterface
    public interface Find {
        Find NOTHING = (frame, row, table) -> null;

        /** Null says only that the caller must search by the key itself. */
        KeyTable.@Nullable Entry in(Frame frame, BaseRow row, KeyTable<?> table);
    }

    /** Counts a row into the aggregates. */
    @FunctionalInterface
    public interface Enter {
        void apply(Frame frame, BaseRow row, Totals group);
    }

    /** Counts a held row out of the aggregates, reading it where it lies. */
    @FunctionalInterface
    public interface Leave {
        void apply(Frame frame, RowCells held, Totals group, int cell);
    }
}
