package dev.weir.engine;

import java.util.List;

/**
 * What became of each statement's state, by statement name. A statement that holds no state counts as kept.
 *
 * @param reset statements that lost some or all of their state, because what shapes it has changed
 */
public record RestoreReport(List<String> kept, List<String> reset, List<String> added, List<String> removed) {}
