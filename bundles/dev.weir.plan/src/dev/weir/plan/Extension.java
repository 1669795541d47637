package dev.weir.plan;

import java.util.List;

/**
 * A project's own aggregate function or window, as one call uses it.
 *
 * @param valueClass the binary name of the class that it takes for each event
 * @param settings its constructor's arguments; a duration is a {@code long} of milliseconds
 */
public record Extension(
        String name, String className, int stateVersion, String valueClass, List<Expr.Constant> settings)
        implements Node {}
