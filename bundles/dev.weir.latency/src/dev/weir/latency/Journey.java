package dev.weir.latency;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What travels beside an event: where and when it started and, if it is traced, when it entered each node. One thread
 * owns a journey and reuses it for event after event; a queue copies it across.
 *
 * <p>The hops form a stack. A node that has sent the event down one branch calls {@link #returnTo} before the next.
 */
public final class Journey {
    /** An event that circles for longer has its further hops folded into the last one. */
    private static final int MAX_HOPS = 64;

    /** Past this many hops, a statement that was done briefly is folded into the one before, to leave room. */
    private static final int CROWDED_HOPS = 12;

    private static final long BRIEF_NS = 500_000;

    private static final Station NOWHERE = new Station(0, "", "", false);
    private static final Mark[] NO_MARKS = {};

    private Station source = NOWHERE;
    private long startNs;
    private boolean traced;
    private int depth;
    private Mark[] marks = NO_MARKS;

    /** Begins again, for a new event. */
    public void start(Station from, long nowNs, boolean trace) {
        // A reference store costs a collector's barrier, and the source seldom changes.
        if (source != from) {
            source = from;
        }
        startNs = nowNs;
        traced = trace;
        depth = 0;
        if (trace) {
            push(from, nowNs);
        }
    }

    /** Notes the entry into a node, and returns what to pass to {@link #returnTo} on leaving it. */
    public int enter(Station station) {
        return traced ? enter(station, System.nanoTime()) : depth;
    }

    /** The same, for a caller that has just read the clock. */
    public int enter(Station station, long nowNs) {
        int before = depth;
        if (traced) {
            push(station, nowNs);
        }
        return before;
    }

    public void returnTo(int earlierDepth) {
        depth = earlierDepth;
    }

    /** Notes that the event, which is in a processor, enters a statement. The first takes the processor's hop over. */
    public void enterStatement(String statement, long nowNs) {
        if (!traced) {
            return;
        }
        Mark current = marks[depth - 1];
        if (current.statement != null && !current.statement.equals(statement)) {
            if (depth > CROWDED_HOPS
                    && marks[depth - 2].station == current.station
                    && nowNs - current.enterNs < BRIEF_NS) {
                depth--;
            }
            current = push(current.station, nowNs);
        }
        current.statement = statement;
    }

    /** Names the statement that is putting the event out of the current node. */
    public void leaveBy(String statement) {
        if (traced) {
            enterStatement(statement, System.nanoTime());
        }
    }

    /** Makes the calling thread that of the current hop: in a queue, an event waits for the thread that takes it. */
    public void changeThread() {
        if (traced) {
            marks[depth - 1].thread = Thread.currentThread();
        }
    }

    public void copyFrom(Journey other) {
        source = other.source;
        startNs = other.startNs;
        traced = other.traced;
        depth = 0;
        for (int i = 0; i < other.depth; i++) {
            Mark original = other.marks[i];
            Mark copy = push(original.station, original.enterNs);
            copy.statement = original.statement;
            copy.thread = original.thread;
        }
    }

    public Station source() {
        return source;
    }

    /** By {@link System#nanoTime()}. */
    public long startNs() {
        return startNs;
    }

    public boolean isTraced() {
        return traced;
    }

    /** The hops so far, followed by a stay in the sink. Empty if the event is not traced. */
    List<Leg> legs(Station sink, long arrivalNs, long departureNs) {
        if (!traced) {
            return List.of();
        }
        List<Leg> legs = new ArrayList<>(depth + 1);
        for (int i = 0; i < depth; i++) {
            Mark mark = marks[i];
            long exitNs = i + 1 < depth ? marks[i + 1].enterNs : arrivalNs;
            legs.add(new Leg(mark.station, mark.statement, mark.thread, mark.enterNs, exitNs));
        }
        legs.add(new Leg(sink, null, Thread.currentThread(), arrivalNs, departureNs));
        return legs;
    }

    private Mark push(Station station, long nowNs) {
        if (depth == MAX_HOPS) {
            return marks[depth - 1];
        }
        if (depth == marks.length) {
            marks = Arrays.copyOf(marks, depth + 4);
            for (int i = depth; i < marks.length; i++) {
                marks[i] = new Mark();
            }
        }
        Mark mark = marks[depth++];
        mark.station = station;
        mark.statement = null;
        mark.thread = Thread.currentThread();
        mark.enterNs = nowNs;
        return mark;
    }

    private static final class Mark {
        Station station = NOWHERE;

        @Nullable
        String statement;

        Thread thread = Thread.currentThread();
        long enterNs;
    }
}
