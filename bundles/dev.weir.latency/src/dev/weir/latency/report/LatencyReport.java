package dev.weir.latency.report;

import java.util.List;

/**
 * An application's latency since its measurement was last reset.
 *
 * @param format the version of this layout, {@value #FORMAT}
 * @param traces slowest first
 */
public record LatencyReport(
        int format,
        String application,
        LatencyMode mode,
        long startedMs,
        long elapsedMs,
        List<PathLatency> paths,
        List<Trace> traces,
        List<Pause> pauses) {

    public static final int FORMAT = 1;

    /** A garbage collection that stopped the application's threads. */
    public record Pause(long timeMs, long durationNs, String name) {}
}
