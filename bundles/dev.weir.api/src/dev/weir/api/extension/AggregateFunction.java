package dev.weir.api.extension;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate of your own, named with {@link EplName}. Each group has an instance, which one thread calls at a time.
 * An event whose value is null is not counted.
 *
 * @param <V> the value read from each event: a boxed number, a string or another class for one argument, a record with
 *     a component for each of several, or {@link dev.weir.api.Row} for the event itself
 * @param <R> the result
 */
public interface AggregateFunction<V, R> {
    /** Counts in an event's value. */
    void enter(V value);

    /** Counts out a value that entered earlier, when its event leaves the window. That may be in any order. */
    void leave(V value);

    /** The result for the values now counted, of which there may be none. It must not change once returned. */
    @Nullable
    R result();

    /** Writes all that {@link #restore} needs to go on after a redeployment or a restart. */
    void save(DataOutput out) throws IOException;

    /** Reads what {@link #save} wrote, on a new instance. */
    void restore(DataInput in) throws IOException;
}
