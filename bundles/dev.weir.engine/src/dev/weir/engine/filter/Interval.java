package dev.weir.engine.filter;

import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Access;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@link Access.Bounds} at one moment, ends included. They are doubles, which may let in too much but
 * never too little: the condition itself is still tested.
 */
public record Interval(Access.Path path, double low, double high) {
    public static Interval of(Access.Bounds bounds, Scope scope) {
        double low = bounds.low() == null ? Double.NEGATIVE_INFINITY : number(scope.evaluate(bounds.low()));
        double high = bounds.high() == null ? Double.POSITIVE_INFINITY : number(scope.evaluate(bounds.high()));
        return new Interval(bounds.path(), Math.min(low, high), Math.max(low, high));
    }

    /** As an index holds it: NaN for null, and only one zero. */
    public static double number(@Nullable Object value) {
        return value instanceof Number number ? number.doubleValue() + 0.0 : Double.NaN;
    }

    /** True if a bound was null or NaN. */
    public boolean isEmpty() {
        return Double.isNaN(low);
    }
}
