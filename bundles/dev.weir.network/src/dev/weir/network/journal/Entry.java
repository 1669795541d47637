package dev.weir.network.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One record of a durable application's journal: something that a replay could not work out again. */
public sealed interface Entry {
    /** Whether the application's clock moves to the record's time before the record takes effect. */
    default boolean movesClock() {
        return this instanceof Events || this instanceof Clock || this instanceof Changed;
    }

    default ByteBuffer encode() {
        return EntryFormat.encode(this);
    }

    /** The entry may share the buffer's bytes. */
    static Entry decode(ByteBuffer payload) throws IOException {
        return EntryFormat.decode(payload);
    }

    /**
     * A batch from an adapter, a POJO or the admin API.
     *
     * @param positions how far the source has read, by place
     * @param causedBy for what a POJO emitted in answer to events, the sequence number of the last of those; else 0
     * @param rows for an {@link EventReader}
     */
    record Events(String node, Map<String, Long> positions, long causedBy, ByteBuffer rows) implements Entry {}

    /** Time has passed without an event. */
    record Clock() implements Entry {}

    /**
     * A version has taken over from the one before, if any.
     *
     * @param startMs when the processors that are new in it start
     * @param fillFrom the record from which its new statements were filled, or {@link #NOT_FILLED}
     * @param inherits whether it took over state from before the journal began
     */
    record Deployed(String journalId, int version, long startMs, long fillFrom, boolean inherits) implements Entry {
        public static final long NOT_FILLED = -1;
    }

    /** @param reasonOff null if the statement was switched on, and empty if a user switched it off */
    record Switched(
            String processor, String statement, @Nullable String reasonOff) implements Entry {}

    /** An on-demand insert, update or delete. */
    record Changed(String query) implements Entry {}

    /**
     * What a look-up gave.
     *
     * @param cause the number of the record that led to it
     */
    record Answered(long cause, byte[] question, byte[] answer) implements Entry {}

    /** The sequence numbers up to which these sinks have their events for certain. */
    record Delivered(Map<String, Long> sequences) implements Entry {}

    /** A sink was found to hold numbers that this journal had not given out, so its numbers go on after those. */
    record Renumbered(String sink, long after) implements Entry {}
}
