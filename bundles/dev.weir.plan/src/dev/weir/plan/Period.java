package dev.weir.plan;

import dev.weir.api.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * A length of time.
 *
 * @param months an {@code int} count of calendar months, for periods written with months or years
 * @param millis a {@code long}
 */
public record Period(@Nullable Expr months, Expr millis) implements Node {
    public static Period ofMillis(long millis) {
        return new Period(null, new Expr.Constant(Scalar.LONG, millis));
    }
}
