package dev.weir.plan.network;

import dev.weir.plan.Node;

/**
 * What the {@code network} line sets. A limit of 0 stands for the server's own default.
 *
 * @param stepBudget the most events that one input may cause
 * @param stuckAfterMs how long a POJO may take over one event
 * @param keepForMs how long a durable application's journal keeps a record
 * @param keepAtMostBytes the size that the journal is cut back to
 */
public record NetworkSettings(
        boolean durable,
        long stateLimitBytes,
        long stepBudget,
        long stuckAfterMs,
        long keepForMs,
        long keepAtMostBytes,
        long snapshotEveryMs)
        implements Node {
    public static final NetworkSettings DEFAULTS = new NetworkSettings(false, 0, 0, 0, 0, 0, 0);
}
