package dev.weir.latency;

import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.LatencyReport.Pause;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What has recently held threads up in this JVM. {@link StallRecorder} fills it. Thread-safe. */
public final class Stalls {
    private static final int STALLS_KEPT = 20_000;

    /** An event's cause is settled within seconds of its end. */
    private static final long KEPT_FOR_NS = TimeUnit.MINUTES.toNanos(2);

    private static final int COLLECTIONS_KEPT = 2_000;

    private final Deque<Stall> recent = new ArrayDeque<>();
    private final Deque<Pause> collections = new ArrayDeque<>();
    private volatile long knownFromEpochNs = Long.MAX_VALUE;
    private volatile long forgottenUntilEpochNs = Long.MIN_VALUE;
    private volatile long knownUntilEpochNs = Long.MIN_VALUE;

    synchronized void add(Stall stall) {
        recent.addLast(stall);
        while (recent.size() > STALLS_KEPT || recent.getFirst().endEpochNs() < stall.endEpochNs() - KEPT_FOR_NS) {
            forgottenUntilEpochNs =
                    Math.max(forgottenUntilEpochNs, recent.removeFirst().endEpochNs());
        }
        if (stall.kind() == Cause.Kind.COLLECTION) {
            long timeMs = TimeUnit.NANOSECONDS.toMillis(stall.startEpochNs());
            collections.addLast(new Pause(timeMs, stall.endEpochNs() - stall.startEpochNs(), stall.detail()));
            if (collections.size() > COLLECTIONS_KEPT) {
                collections.removeFirst();
            }
        }
    }

    /** Says that every stall that ended between the two times has been added. */
    void know(long fromEpochNs, long untilEpochNs) {
        knownFromEpochNs = fromEpochNs;
        knownUntilEpochNs = untilEpochNs;
    }

    boolean areKnownUntil(long nanoTime) {
        return EpochClock.toEpochNs(nanoTime) <= knownUntilEpochNs;
    }

    boolean areKnownFrom(long nanoTime) {
        return EpochClock.toEpochNs(nanoTime) >= Math.max(knownFromEpochNs, forgottenUntilEpochNs);
    }

    synchronized List<Stall> holding(long threadId, long fromEpochNs, long toEpochNs) {
        return recent.stream()
                .filter(stall -> stall.threadId() == threadId || stall.threadId() == Stall.EVERY_THREAD)
                .filter(stall -> stall.overlapNs(fromEpochNs, toEpochNs) > 0)
                .toList();
    }

    synchronized List<Pause> collectionsSince(long timeMs) {
        return collections.stream().filter(pause -> pause.timeMs() >= timeMs).toList();
    }
}
