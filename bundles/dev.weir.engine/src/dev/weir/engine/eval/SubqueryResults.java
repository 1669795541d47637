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

    /** So many of {@link #all} as it takes to tell whether this text or whole number is {@code in} them. */
    default @Nullable Object[] candidatesFor(@Nullable Object wanted) {
        return all();
    }
}
