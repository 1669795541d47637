package dev.weir.flink.shuffle;

import dev.weir.cluster.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An event's place in the order in which a single engine would have met it: by time, source and offset. What an event
 * causes comes straight after it, generation by generation, as in the engine's queue. Mutable.
 */
public final class Stamp implements Comparable<Stamp> {
    /** The time of an event that has none, and comes before any that has. */
    public static final long UNTIMED = Long.MIN_VALUE;

    /** The source of a clock step, which goes before the events of its time. */
    public static final int CLOCK = -1;

    /** The source of what statements insert as they start. */
    public static final int START = -2;

    private static final int FIXED_BYTES = 2 * Long.BYTES + 2 * Integer.BYTES;

    private long timeMs;
    private int source;
    private long offset;
    private boolean late;

    /** For each generation since the event that was read, the place among what its cause put out. */
    private long[] lineage = {};

    private int generation;

    public void set(long newTimeMs, int newSource, long newOffset, boolean isLate) {
        timeMs = newTimeMs;
        source = newSource;
        offset = newOffset;
        late = isLate;
        generation = 0;
    }

    public void set(Stamp other) {
        set(other.timeMs, other.source, other.offset, other.late);
        resize(other.generation);
        for (int i = 0; i < generation; i++) {
            lineage[i] = other.lineage[i];
        }
    }

    public void setToEffectOf(Stamp cause, long place) {
        set(cause);
        resize(generation + 1);
        lineage[generation - 1] = place;
    }

    /** Moves on to just after the present event and all its effects. Sources leave every other offset free for that. */
    public void setToNextGap() {
        set(timeMs, source, offset | 1, false);
    }

    public void postponeTo(long laterMs) {
        timeMs = Math.max(timeMs, laterMs);
    }

    private void resize(int generations) {
        generation = generations;
        if (lineage.length < generations) {
            lineage = Arrays.copyOf(lineage, 2 * generations);
        }
    }

    public long timeMs() {
        return timeMs;
    }

    public int source() {
        return source;
    }

    public long offset() {
        return offset;
    }

    /** Whether the event was further behind its source than {@code maxDelay} allows. */
    public boolean isLate() {
        return late;
    }

    public boolean isOfStart() {
        return source == START && offset == 0;
    }

    /** 0 for an event as it was read, and for a clock step. */
    public int generation() {
        return generation;
    }

    @Override
    public int compareTo(Stamp other) {
        if (timeMs != other.timeMs) {
            return Long.compare(timeMs, other.timeMs);
        } else if (source != other.source) {
            return Integer.compare(source, other.source);
        } else if (offset != other.offset) {
            return Long.compare(offset, other.offset);
        } else if (generation != other.generation) {
            return Integer.compare(generation, other.generation);
        }
        return Arrays.compare(lineage, 0, generation, other.lineage, 0, generation);
    }

    void write(Bytes out) {
        ByteBuffer buffer = out.room(FIXED_BYTES + generation * Long.BYTES);
        buffer.putLong(timeMs).putInt(source).putLong(offset).putInt(generation << 1 | (late ? 1 : 0));
        for (int i = 0; i < generation; i++) {
            buffer.putLong(lineage[i]);
        }
    }

    void read(ByteBuffer in) {
        timeMs = in.getLong();
        source = in.getInt();
        offset = in.getLong();
        int packed = in.getInt();
        late = (packed & 1) != 0;
        resize(packed >>> 1);
        for (int i = 0; i < generation; i++) {
            lineage[i] = in.getLong();
        }
    }
}
