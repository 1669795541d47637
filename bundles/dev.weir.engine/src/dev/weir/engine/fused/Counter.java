package dev.weir.engine.fused;

import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import org.jspecify.annotations.Nullable;

/**
 * Counts a {@link FusedStream}'s rows into and out of their groups, and puts out the results. A statement without keys
 * has one group. Like an {@link Output}, it holds nothing of the statement. It reports an expression that fails, and
 * goes on.
 */
abstract class Counter {
    /** @param held to read a row of the window into */
    record Code(
            Output output,
            Direct.Find findGroup,
            Evaluator key,
            Direct.Enter enter,
            Direct.Leave leave,
            BaseRow held) {}

    abstract boolean passesWhere(FusedStream from, BaseRow row);

    abstract Group groupOf(FusedStream from, BaseRow row);

    /** Returns its group; null if {@code where} refuses it. */
    abstract @Nullable Group enter(FusedStream from, BaseRow row);

    /** As {@link #enter}, for the row that leaves this cell of the window. */
    abstract @Nullable Group leave(FusedStream from, int cell);

    /** Counts out so many of the window's oldest rows, and {@link #touch touches} their groups. */
    abstract void leaveOldest(FusedStream from, int count);

    /** Notes that the row in this cell has changed the group, if the statement puts out a row for each such group. */
    abstract void touch(FusedStream from, @Nullable Group group, int cell);

    /** Puts out a row for each group that was touched, and ends the step. */
    abstract void emitTouched(FusedStream from, @Nullable Group except);

    abstract void emit(FusedStream from, BaseRow row, @Nullable Group group);

    /** The row in this cell of the window. The next call overwrites it. */
    abstract BaseRow read(FusedStream from, int cell);
}
