package dev.weir.epl;

import dev.weir.api.Type;
import org.jspecify.annotations.Nullable;

/**
 * A stream, tag or local that is in scope.
 *
 * @param name null for a stream with no alias
 * @param open whether its properties can be named without it
 */
public record Visible(@Nullable String name, Type type, boolean open) {}
