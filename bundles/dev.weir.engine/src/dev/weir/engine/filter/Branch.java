package dev.weir.engine.filter;

import dev.weir.engine.rows.BaseRow;

/** One way down from a {@link FilterNode}. */
abstract class Branch {
    abstract Object identity();

    abstract void collect(BaseRow event, Matches matches);
}
