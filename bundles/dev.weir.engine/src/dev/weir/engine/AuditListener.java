package dev.weir.engine;

import dev.weir.api.Explanation;

/** Hears what became of each event in the statements that have {@code @Audit}. It is called on the engine's thread. */
@FunctionalInterface
public interface AuditListener {
    /** How many of its latest explanations such a statement keeps for {@link Engine#why}. */
    int RECENT_EVENTS = 100;

    AuditListener NONE = (statement, explanation) -> {};

    void onStep(String statement, Explanation explanation);
}
