package dev.weir.engine;

import dev.weir.api.Row;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.SourceProgress;
import dev.weir.plan.network.Ordering;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Puts events in the order of their own times, and drives a clock by them. An event waits until the watermark, which
 * follows the {@link SourceProgress} at a distance, reaches its time. Events of equal time keep the order in which they came.
 *
 * <p>One thread at a time may call it. It reads no clock, so the same calls give the same results. An event costs
 * O(log n) in the number that wait.
 */
public final class EventOrder {
    /** The time of an event that has none. It is processed at the clock's time, as soon as the clock has one. */
    public static final long UNTIMED = Long.MIN_VALUE;

    private static final int FORMAT = 1;

    /** Where the events go, in order. It may offer further events from inside these calls. */
    public interface Target {
        /** The first call gives the time of the first event, which is when the rules start. */
        void advanceTo(long timeMs);

        void send(int type, Row event);
    }

    private record Held(long timeMs, long arrival, int type, Row event) implements Comparable<Held> {
        @Override
        public int compareTo(Held other) {
            return timeMs != other.timeMs ? Long.compare(timeMs, other.timeMs) : Long.compare(arrival, other.arrival);
        }
    }

    private final Ordering ordering;
    private final List<String> types;
    private final SourceProgress sources;
    private final Target target;
    private final PriorityQueue<Held> timed = new PriorityQueue<>();
    private final PriorityQueue<Held> untimed = new PriorityQueue<>();
    private long watermarkMs = Long.MIN_VALUE;
    private long arrivals;
    private boolean started;
    private boolean releasing;

    /** Types and sources are then given by their places in these lists, and saved by name. */
    public EventOrder(Ordering ordering, List<String> types, List<String> sources, Target target) {
        this.ordering = ordering;
        this.types = List.copyOf(types);
        this.sources = new SourceProgress(sources, ordering.idleAfterMs());
        this.target = target;
    }

    /**
     * Takes an event, and hands on all that no longer have to wait. The row is copied if it is kept.
     *
     * @param source negative for one that is never waited for
     * @return false if the event is late, and was not taken
     */
    public boolean offer(int source, int type, Row event, long timeMs, long wallMs) {
        if (timeMs != UNTIMED) {
            sources.hear(source, timeMs, wallMs);
            if (timeMs < watermarkMs && ordering.divertsLate()) {
                return false;
            }
            follow(sources.reachedMs());
        }
        if (started && !releasing && timeMs <= watermarkMs && timed.isEmpty()) {
            sendAtOnce(type, event, timeMs);
        } else {
            (timeMs == UNTIMED ? untimed : timed).add(new Held(timeMs, arrivals++, type, event.retain()));
            if (timed.size() > ordering.maxHeld()) {
                watermarkMs = Math.max(watermarkMs, timed.element().timeMs);
            }
        }
        release();
        return true;
    }

    private void sendAtOnce(int type, Row event, long timeMs) {
        releasing = true;
        try {
            target.advanceTo(timeMs);
            target.send(type, event);
        } finally {
            releasing = false;
        }
    }

    /**
     * When {@link #wake} next has something to do, by the wall clock; {@link Long#MAX_VALUE} if never.
     *
     * @param nextTimerMs when the target's next timer is due
     */
    public long nextWakeMs(long nextTimerMs) {
        long dueMs = Math.min(
                started ? nextTimerMs : Long.MAX_VALUE, timed.isEmpty() ? Long.MAX_VALUE : timed.element().timeMs);
        return sources.nextChangeMs(SourceProgress.sum(dueMs, ordering.maxDelayMs()));
    }

    /** Moves on without the sources that have been silent for too long. */
    public void wake(long wallMs) {
        follow(sources.reachedAt(wallMs));
        release();
    }

    /** Hands on every event that waits, as at the end of the input. The clock stops at the last of them. */
    public void flush() {
        timed.forEach(held -> watermarkMs = Math.max(watermarkMs, held.timeMs));
        release();
    }

    /** Starts the clock without an event, for input in which none has a time. */
    public void startAt(long timeMs) {
        started = true;
        target.advanceTo(timeMs);
    }

    private void follow(long reachedMs) {
        watermarkMs = Math.max(watermarkMs, SourceProgress.sum(reachedMs, -ordering.maxDelayMs()));
    }

    private void release() {
        if (releasing) {
            return;
        }
        releasing = true;
        try {
            boolean more = true;
            while (more) {
                more = releaseOne();
            }
        } finally {
            releasing = false;
        }
    }

    /** Returns whether there may be more, which the target itself may have offered. */
    private boolean releaseOne() {
        if (!started && hasDueEvent()) {
            started = true;
            target.advanceTo(timed.element().timeMs);
        }
        if (!started) {
            return false;
        }
        Held next = untimed.isEmpty() && hasDueEvent() ? timed.poll() : untimed.poll();
        if (next == null) {
            long arrivalsBefore = arrivals;
            target.advanceTo(watermarkMs);
            return arrivals != arrivalsBefore;
        }
        target.advanceTo(next.timeMs);
        target.send(next.type, next.event);
        return true;
    }

    private boolean hasDueEvent() {
        return !timed.isEmpty() && timed.element().timeMs <= watermarkMs;
    }

    /** Whether the target's clock has been given its first time. */
    public boolean hasStarted() {
        return started;
    }

    /** How many events wait. */
    public int size() {
        return timed.size() + untimed.size();
    }

    /** @throws RuleException if an event holds a value that cannot be saved */
    public byte[] save() {
        StateWriter out = StateWriter.forSnapshot();
        out.writeInt(FORMAT);
        out.writeBoolean(started);
        out.writeLong(watermarkMs);
        sources.save(out);
        try {
            for (PriorityQueue<Held> queue : List.of(untimed, timed)) {
                out.writeEach(queue.stream().sorted().toList(), held -> {
                    out.writeLong(held.timeMs);
                    out.writeString(types.get(held.type));
                    out.write(held.event);
                });
            }
        } catch (RuleException e) {
            throw new RuleException("An event that waits for its turn cannot be saved: " + e.getMessage());
        }
        return out.toSnapshot();
    }

    /**
     * Takes over what was saved, perhaps with other settings. Call it before any event. Events of a type that no longer
     * exists are left out.
     *
     * @throws IllegalArgumentException if the bytes are damaged or from a later release
     */
    public void restore(byte[] saved, ClassLoader classes) {
        StateReader in = StateReader.open(saved, new RowFactories(classes));
        if (in.readInt() != FORMAT) {
            throw new IllegalArgumentException(
                    "The waiting events were saved by a later release. Open them with that.");
        }
        started = in.readBoolean();
        watermarkMs = in.readLong();
        sources.restore(in);
        for (PriorityQueue<Held> queue : List.of(untimed, timed)) {
            in.readEach(() -> {
                Held held = new Held(in.readLong(), arrivals++, types.indexOf(in.readString()), in.readRow());
                if (held.type >= 0) {
                    queue.add(held);
                }
            });
        }
    }
}
