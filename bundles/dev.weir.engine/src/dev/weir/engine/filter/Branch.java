package dev.weir.engine.filter;

import dev.weir.engine.rows.BaseRow;

/** One way down from a {@link FilterNode}. */
interface Branch {
    Object identity();

    void collect(BaseRow event, Matches matches);
}
