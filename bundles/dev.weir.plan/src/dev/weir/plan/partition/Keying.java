package dev.weir.plan.partition;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which statements can be partitioned.
 *
 * @param keys each gives a property for every stream that needs one. Any of them will do, and so will several together
 * @param doubt why there are no keys
 */
record Keying(List<Map<String, KeyPath>> keys, @Nullable String doubt) {
    /** For what relates no two events. */
    static final Keying ANY = new Keying(List.of(Map.of()), null);

    static Keying by(List<Map<String, KeyPath>> keys) {
        return new Keying(keys.stream().distinct().toList(), null);
    }

    static Keying none(String doubt) {
        return new Keying(List.of(), doubt);
    }

    static Keying none(Obstacle obstacle) {
        return none(obstacle.reason());
    }

    boolean isPossible() {
        return doubt == null;
    }
}
