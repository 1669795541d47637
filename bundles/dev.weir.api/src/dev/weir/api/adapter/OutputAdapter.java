package dev.weir.api.adapter;

import dev.weir.api.Row;
import java.io.IOException;

/** An adapter that events are wired to. One thread at a time writes and flushes, but {@link #stop} may be called
 * while one of them is blocked, and should then make it return. */
public interface OutputAdapter extends Adapter {
    /** Takes one event. The row is valid only during the call. Blocking here pushes back on the event's source. */
    void write(Row event) throws IOException;

    /**
     * What a durable application calls in place of {@link #write(Row)}. An exception gives the event up, so wait out
     * whatever may pass.
     *
     * @param sequence counts this sink's events from 1. An event that comes again after a crash has the same number
     */
    default void write(Row event, long sequence) throws IOException {
        write(event);
    }

    /**
     * The highest sequence number of this {@linkplain AdapterContext#journalId journal} that the destination already
     * holds. A sink that stores the number atomically with its events returns it here, and so writes exactly once. It is
     * asked once, before the first write, on the writing thread, and may wait as a write does.
     */
    default long lastWritten() throws IOException {
        return 0;
    }

    /**
     * Says how far delivery is certain, even if the power fails now. Later events are written again after a crash, or to
     * the adapter that replaces this one. A durable application asks about twice a second, and once more after
     * {@link #stop}, from a thread that is not the writing one. It may wait for a disk, but not for a peer.
     *
     * @param flushed the last sequence number before the latest {@link #flush} that returned
     */
    default long delivered(long flushed) throws IOException {
        return flushed;
    }

    /** Called when no further event is at hand: the moment to send what has been buffered. */
    default void flush() throws IOException {}
}
