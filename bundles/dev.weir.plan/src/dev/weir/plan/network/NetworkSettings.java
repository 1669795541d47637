package dev.weir.plan.network;

import dev.weir.plan.Node;

/**
 * What the {@code network} line sets. A limit of 0 stands for the server's own default.
 *
 * @param stepBudget the most events that one input may cause
 * @param stuckAfterMs how long a POJO may take over one event
 */
public record NetworkSettings(boolean durable, long stateLimitBytes, long stepBudget, long stuckAfterMs)
        implements Node {
    public static final NetworkSettings DEFAULTS = new NetworkSettings(false, 0, 0, 0);
}
