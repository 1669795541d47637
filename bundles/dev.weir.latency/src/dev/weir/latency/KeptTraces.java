package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.latency.report.LatencyMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The traces that one path keeps: the slowest, a fair sample (a reservoir), and the worst of each recent second, so
 * that every spike on a chart has an event to show. The longer a path runs, the fewer events get in, and only those
 * cost an allocation. Guarded by its path's lock.
 */
final class KeptTraces {
    private static final int SLOWEST_IN_FULL_MODE = 1_000;
    private static final int SLOWEST_OTHERWISE = 50;
    private static final int SAMPLE_SIZE = 100;
    private static final int SECONDS_KEPT = 300;

    private final Station sink;
    private final PriorityQueue<Capture> slowest = new PriorityQueue<>(Comparator.comparingLong(Capture::totalNs));
    private final List<Capture> sample = new ArrayList<>();
    private final Deque<Capture> worstOfSeconds = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom();
    private long tracedCount;
    private @Nullable Capture worstOfSecond;
    private long toBeatNs = -1;

    KeptTraces(Station sink) {
        this.sink = sink;
    }

    void offer(Journey journey, Row event, long arrivalNs, long departureNs, LatencyMode mode) {
        int room = mode == LatencyMode.FULL ? SLOWEST_IN_FULL_MODE : SLOWEST_OTHERWISE;
        boolean slow = slowest.size() < room
                || arrivalNs - journey.startNs() > slowest.element().totalNs();
        long spanNs = departureNs - journey.startNs();
        long slot = journey.isTraced() ? nextSlot() : SAMPLE_SIZE;
        if (!slow && spanNs <= toBeatNs && slot >= SAMPLE_SIZE) {
            return;
        }
        Capture capture = new Capture(journey, sink, event, arrivalNs, departureNs);
        if (slow) {
            slowest.add(capture);
            while (slowest.size() > room) {
                slowest.remove();
            }
        }
        if (spanNs > toBeatNs) {
            worstOfSecond = capture;
            // Each event of a batch is a little later than the one before. The margin spares a capture for each.
            toBeatNs = spanNs + spanNs / 8;
        }
        if (slot < sample.size()) {
            sample.set((int) slot, capture);
        } else if (slot < SAMPLE_SIZE) {
            sample.add(capture);
        }
    }

    private long nextSlot() {
        tracedCount++;
        return tracedCount <= SAMPLE_SIZE ? tracedCount - 1 : random.nextLong(tracedCount);
    }

    void endSecond() {
        if (worstOfSecond != null) {
            worstOfSeconds.addLast(worstOfSecond);
            if (worstOfSeconds.size() > SECONDS_KEPT) {
                worstOfSeconds.removeFirst();
            }
        }
        worstOfSecond = null;
        toBeatNs = -1;
    }

    /** Those kept for being slow. One may be there twice. */
    List<Capture> slow() {
        List<Capture> slow = new ArrayList<>(slowest);
        slow.addAll(worstOfSeconds);
        if (worstOfSecond != null) {
            slow.add(worstOfSecond);
        }
        return slow;
    }

    List<Capture> sample() {
        return new ArrayList<>(sample);
    }
}
