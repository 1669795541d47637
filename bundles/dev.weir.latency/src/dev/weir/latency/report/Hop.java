package dev.weir.latency.report;

import org.jspecify.annotations.Nullable;

/**
 * An event's stay in one node, in nanoseconds since its start.
 *
 * @param kind {@code adapter}, {@code channel}, {@code processor} or {@code pojo}
 * @param statement in a processor, which has a hop for each statement that the event visited; the last put it out
 */
public record Hop(String node, String kind, @Nullable String statement, String thread, long enterNs, long exitNs) {
    /** The node, with the statement if there is one. */
    public String label() {
        return statement == null ? node : node + "[" + statement + "]";
    }

    public long durationNs() {
        return exitNs - enterNs;
    }
}
