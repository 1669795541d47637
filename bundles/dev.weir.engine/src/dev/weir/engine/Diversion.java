package dev.weir.engine;

import dev.weir.api.Row;
import dev.weir.plan.Statement;

/** Sees each event that a statement inserts into a stream, before the engine queues it. */
@FunctionalInterface
public interface Diversion {
    Diversion NONE = (from, stream, event) -> false;

    /** Returns whether it has taken the event, which no statement of this engine then gets. */
    boolean take(Statement from, String stream, Row event);
}
