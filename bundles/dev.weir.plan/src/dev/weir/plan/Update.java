package dev.weir.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes a copy of a row. The row's own slot holds the copy while the assignments run.
 *
 * @param initialSlot holds the row as it was, for {@code initial.x}
 * @param resets the aggregate columns of a table that start afresh; null for none
 */
public record Update(
        List<Assignment> assignments,
        int initialSlot,
        @Nullable List<Integer> resets) implements Node {}
