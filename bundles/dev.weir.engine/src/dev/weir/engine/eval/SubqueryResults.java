package dev.weir.engine.eval;

import org.jspecify.annotations.Nullable;

/** A running subquery, evaluated against what its statement's frame holds at the moment. */
public interface SubqueryResults {
    /** The value of the only row; if there are none or several, null or, for several columns, an absent row. */
    @Nullable
    Object single();

    boolean exists();

    @Nullable
    Object[] all();
}
