package dev.weir.plan;

import org.jspecify.annotations.Nullable;

/** Joins a stream to all those before it. */
public record Join(Kind kind, @Nullable Expr on) implements Node {
    public enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL
    }
}
