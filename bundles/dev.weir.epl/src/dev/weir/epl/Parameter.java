package dev.weir.epl;

import dev.weir.api.Type;
import org.jspecify.annotations.Nullable;

/**
 * A {@code ?}.
 *
 * @param name its name, or its position from "1"
 * @param type the type that is written or that its place suggests; null if there is neither
 */
public record Parameter(String name, @Nullable Type type, Location location) {}
