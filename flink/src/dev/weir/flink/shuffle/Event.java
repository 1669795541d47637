package dev.weir.flink.shuffle;

import dev.weir.api.Row;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;

/**
 * What the chained operators of one task hand each other. It and its row are valid only during the call. Between tasks
 * only {@link Batch}es travel.
 */
public final class Event {
    /** Flink wants a type for each stream. Within a chain, and with objects reused, it never serialises one. */
    public static final TypeInformation<Event> TYPE = Types.GENERIC(Event.class);

    private static final int NO_PORT = -1;

    private final Stamp stamp = new Stamp();
    private int port = NO_PORT;
    private @Nullable Row row;
    private boolean removal;

    /** @param newPort numbers, within the job, a kind of event that a node puts out */
    public Event set(int newPort, Row newRow, boolean isRemoval) {
        port = newPort;
        row = newRow;
        removal = isRemoval;
        return this;
    }

    /** A tick has no row. It says that the clock has been at this time, which may be where it starts or stops. */
    public Event setToTick(long timeMs) {
        port = NO_PORT;
        stamp.set(timeMs, Stamp.CLOCK, 0, false);
        return this;
    }

    public boolean isTick() {
        return port == NO_PORT;
    }

    public Stamp stamp() {
        return stamp;
    }

    public int port() {
        return port;
    }

    public Row row() {
        return Objects.requireNonNull(row);
    }

    public boolean isRemoval() {
        return removal;
    }
}
