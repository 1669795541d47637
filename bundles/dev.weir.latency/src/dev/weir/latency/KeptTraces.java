package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.latency.report.LatencyMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The traces worth keeping from a stretch of one path: the slowest, a fair sample, and the worst of the current second,
 * so that every spike on a chart has an event to show. Two stretches can be merged. The longer a path runs, the fewer
 * events get in, and only those cost an allocation. For one thread at a time.
 */
final class KeptTraces {
    private static final int SLOWEST_IN_FULL_MODE = 1_000;
    private static final int SLOWEST_OTHERWISE = 50;
    private static final int SAMPLE_SIZE = 100;

    /** Each traced event draws a lot, and the highest lots are the sample. */
    private record Drawn(long lot, Capture capture) {}

    private final Station sink;
    private final PriorityQueue<Capture> slowest = new PriorityQueue<>(Comparator.comparingLong(Capture::totalNs));
    private final PriorityQueue<Drawn> sample = new PriorityQueue<>(Comparator.comparingLong(Drawn::lot));
    private @Nullable Capture worstOfSecond;

    // What an event has to beat.
    private long totalToBeatNs = -1;
    private long spanToBeatNs = -1;
    private long lotToBeat = Long.MIN_VALUE;

    KeptTraces(Station sink) {
        this.sink = sink;
    }

    void offer(Journey journey, Row event, long arrivalNs, long departureNs, LatencyMode mode) {
        long lot = journey.isTraced() ? ThreadLocalRandom.current().nextLong() : Long.MIN_VALUE;
        if (arrivalNs - journey.startNs() > totalToBeatNs
                || departureNs - journey.startNs() > spanToBeatNs
                || lot > lotToBeat) {
            Capture capture = new Capture(journey, sink, event, arrivalNs, departureNs);
            keepIfSlow(capture, mode);
            keepIfWorst(capture);
            keepIfDrawn(new Drawn(lot, capture));
        }
    }

    /** An event that is not traced is kept only if it takes longer than this. */
    long slowAboveNs() {
        return Math.min(totalToBeatNs, spanToBeatNs);
    }

    private void keepIfSlow(Capture capture, LatencyMode mode) {
        int room = roomIn(mode);
        if (capture.totalNs() > totalToBeatNs || slowest.size() < room) {
            slowest.add(capture);
            while (slowest.size() > room) {
                slowest.remove();
            }
            if (slowest.size() == room) {
                totalToBeatNs = slowest.element().totalNs();
            }
        }
    }

    private void keepIfWorst(Capture capture) {
        if (capture.spanNs() > spanToBeatNs) {
            worstOfSecond = capture;
            // Each event of a batch is a little later than the one before. The margin spares a capture for each.
            spanToBeatNs = capture.spanNs() + capture.spanNs() / 8;
        }
    }

    private void keepIfDrawn(Drawn drawn) {
        if (drawn.lot > lotToBeat) {
            sample.add(drawn);
            if (sample.size() > SAMPLE_SIZE) {
                lotToBeat = sample.remove().lot;
            }
        }
    }

    private static int roomIn(LatencyMode mode) {
        return mode == LatencyMode.FULL ? SLOWEST_IN_FULL_MODE : SLOWEST_OTHERWISE;
    }

    void addAll(KeptTraces other, LatencyMode mode) {
        other.slowest.forEach(capture -> keepIfSlow(capture, mode));
        other.sample.forEach(this::keepIfDrawn);
        if (other.worstOfSecond != null) {
            keepIfWorst(other.worstOfSecond);
        }
    }

    /** An empty one for the next stretch, which turns away what this one would. Its worst starts afresh. */
    KeptTraces next(LatencyMode mode) {
        KeptTraces next = new KeptTraces(sink);
        next.totalToBeatNs = slowest.size() < roomIn(mode) ? -1 : totalToBeatNs;
        next.lotToBeat = lotToBeat;
        return next;
    }

    /** Gives up the worst of the second that has ended. */
    @Nullable
    Capture endSecond() {
        Capture worst = worstOfSecond;
        worstOfSecond = null;
        spanToBeatNs = -1;
        return worst;
    }

    /** Those kept for being slow. One may be there twice. */
    List<Capture> slow() {
        List<Capture> slow = new ArrayList<>(slowest);
        if (worstOfSecond != null) {
            slow.add(worstOfSecond);
        }
        return slow;
    }

    List<Capture> sample() {
        return sample.stream().map(Drawn::capture).toList();
    }
}
