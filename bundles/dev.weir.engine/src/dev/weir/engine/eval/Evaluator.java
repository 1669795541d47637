package dev.weir.engine.eval;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A compiled expression. */
@FunctionalInterface
public interface Evaluator {
    @Nullable
    Object get(Frame frame);

    /** For an expression that is never null, such as a key or a new row. */
    default Object require(Frame frame) {
        return Objects.requireNonNull(get(frame));
    }
}
