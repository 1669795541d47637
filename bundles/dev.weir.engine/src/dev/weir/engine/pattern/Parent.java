package dev.weir.engine.pattern;

/** Hears from the running sub-patterns that it started. */
interface Parent {
    /** @param ended whether the child is over, and has already let go of everything */
    void onMatch(State child, Match match, boolean ended);

    /** The child can no longer match, and has let go of everything. */
    void onFailure(State child);
}
