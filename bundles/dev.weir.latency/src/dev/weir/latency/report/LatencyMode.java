package dev.weir.latency.report;

import java.util.Locale;

/** How much is recorded. */
public enum LatencyMode {
    /** A histogram for each path, and the totals of the slowest events. */
    HISTOGRAM,
    /** Also the time at each hop, for a sample of events. */
    SAMPLED,
    /** The time at each hop for every event, keeping the slowest and a fair sample. */
    FULL;

    /** The name that users write. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
