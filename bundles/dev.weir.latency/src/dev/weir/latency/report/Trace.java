package dev.weir.latency.report;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event's journey. Each hop begins where the one before ends. The last is the sink's own time, which lies outside
 * the total.
 *
 * @param timeMs when the event reached the sink, in epoch milliseconds
 * @param event its properties at the sink, as text
 * @param hops empty for a slow event of which only the total is known
 * @param sampled whether it belongs to the fair sample, and is not only here for being slow
 * @param cause what held the event, or null if it was not slow or Flight Recorder was not running
 */
public record Trace(
        String from,
        String to,
        long timeMs,
        long totalNs,
        Map<String, String> event,
        List<Hop> hops,
        boolean sampled,
        @Nullable Cause cause) {}
