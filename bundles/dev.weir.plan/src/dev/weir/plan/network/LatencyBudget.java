package dev.weir.plan.network;

import dev.weir.plan.Node;

/**
 * A limit on the latency between two nodes.
 *
 * @param percentile above 0 and up to 100, as in 99.9
 */
public record LatencyBudget(String from, String to, double percentile, long limitNs) implements Node {}
