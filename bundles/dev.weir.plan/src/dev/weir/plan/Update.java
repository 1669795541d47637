package dev.weir.plan;

import java.util.List;

/**
 * Changes a copy of a row. The row's own slot holds the copy while the assignments run.
 *
 * @param initialSlot holds the row as it was, for {@code initial.x}
 */
public record Update(List<Assignment> assignments, int initialSlot) implements Node {}
