package dev.weir.engine.eval;

import org.jspecify.annotations.Nullable;

/** The current value of a variable. */
public interface Variable {
    @Nullable
    Object get();

    void set(@Nullable Object value);

    /** Calls back after each change, until {@link #unwatch}. */
    void watch(Runnable onChange);

    void unwatch(Runnable onChange);
}
