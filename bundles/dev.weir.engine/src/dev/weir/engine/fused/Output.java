package dev.weir.engine.fused;

import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.BaseRow;
import org.jspecify.annotations.Nullable;

/**
 * A fused statement's {@code where}, {@code having} and {@code select} clauses, which work on a row and its group, or
 * on what is in the frame. It holds nothing of the statement, so those whose clauses are equal share one, and it stays
 * in the cache.
 */
abstract class Output {
    /**
     * @param rowClass of the rows put out
     * @param slot that of the row which is passed as an argument; negative if all is in the frame
     * @param passedSlot the slot whose row is itself put out; negative if the row is built
     */
    record Traits(
            Class<? extends BaseRow> rowClass,
            int slot,
            int passedSlot,
            boolean hasWhere,
            boolean hasHaving,
            boolean inserts) {}

    /** @param row to build each result in */
    record Code(
            Direct.Test where,
            Direct.Test having,
            Direct.@Nullable Select projection,
            BaseRow row,
            @Nullable String target) {}

    abstract boolean passesWhere(FusedOperator from, @Nullable BaseRow row);

    /** Puts out the row, if {@code having} allows. */
    abstract void emit(FusedOperator from, @Nullable BaseRow row, @Nullable Totals group);
}
