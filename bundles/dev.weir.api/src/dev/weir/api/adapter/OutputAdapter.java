package dev.weir.api.adapter;

import dev.weir.api.Row;
import java.io.IOException;

/** An adapter that events are wired to. One thread at a time writes and flushes, but {@link #stop} may be called
 * while one of them is blocked, and should then make it return. */
public interface OutputAdapter extends Adapter {
    /** Takes one event. The row is valid only during the call. Blocking here pushes back on the event's source. */
    void write(Row event) throws IOException;

    /** Called when no further event is at hand: the moment to send what has been buffered. */
    default void flush() throws IOException {}
}
