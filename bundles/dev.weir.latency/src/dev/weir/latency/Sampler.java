package dev.weir.latency;

import dev.weir.latency.report.LatencyMode;
import java.util.SplittableRandom;

/**
 * Picks the events of one thread that are traced. In the sampled mode that is every event while they are few, and
 * about two thousand a second when they are many. The gaps are random, so that neither a position in a batch nor a
 * rhythm in the input is favoured.
 */
public final class Sampler {
    private static final long SHORTEST_PAUSE_NS = 250_000;
    private static final long LONGEST_PAUSE_NS = 1_000_000;
    private static final long IDLE_NS = 50_000_000;
    private static final int MAX_GAP = 1 << 16;

    private final LatencyMonitor monitor;
    private final SplittableRandom random = new SplittableRandom();
    private LatencyMode mode = LatencyMode.HISTOGRAM;
    private int meanGap = 1;
    private int countdown;
    private long lastSampleNs = System.nanoTime();

    Sampler(LatencyMonitor monitor) {
        this.monitor = monitor;
    }

    /** Call before each batch. A change of mode takes effect here. */
    public void beginBatch(long nowNs) {
        LatencyMode wanted = monitor.mode();
        if (wanted != mode || nowNs - lastSampleNs > IDLE_NS) {
            mode = wanted;
            meanGap = 1;
            countdown = 0;
            lastSampleNs = nowNs;
        }
    }

    /** Whether to trace the next event. */
    public boolean next() {
        return --countdown <= 0 && reschedule();
    }

    private boolean reschedule() {
        countdown = switch (mode) {
            case HISTOGRAM -> Integer.MAX_VALUE;
            case SAMPLED -> nextGap();
            case FULL -> 0;
        };
        return mode != LatencyMode.HISTOGRAM;
    }

    private int nextGap() {
        long nowNs = System.nanoTime();
        long pauseNs = nowNs - lastSampleNs;
        lastSampleNs = nowNs;
        // Steps of a sixteenth follow the rate over many batches rather than within one.
        int step = 1 + meanGap / 16;
        if (pauseNs < SHORTEST_PAUSE_NS) {
            meanGap = Math.min(MAX_GAP, meanGap + step);
        } else if (pauseNs > LONGEST_PAUSE_NS) {
            meanGap = Math.max(1, meanGap - 2 * step);
        }
        return random.nextInt(1, 2 * meanGap);
    }
}
