package dev.weir.engine.runtime;

import dev.weir.engine.RuleException;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Statement;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** {@code @Hint('reclaim_group_aged=S, reclaim_group_freq=S')}: forgets groups that have had no event for a while. */
public final class Ageing {
    private final Scope scope;
    private final String maxAge;
    private final String frequency;
    private long nextSweepMs = Long.MIN_VALUE;

    private Ageing(Scope scope, String maxAge, String frequency) {
        this.scope = scope;
        this.maxAge = maxAge;
        this.frequency = frequency;
    }

    /** Null if the statement has no such hint. */
    public static @Nullable Ageing of(Scope scope) {
        Statement plan = scope.statement().plan();
        String maxAge = plan.hint("reclaim_group_aged");
        return maxAge == null
                ? null
                : new Ageing(scope, maxAge, Objects.requireNonNullElse(plan.hint("reclaim_group_freq"), maxAge));
    }

    public boolean isDue() {
        return scope.nowMs() >= nextSweepMs;
    }

    /** Removes the groups that are too old, unless the last sweep was too recent. */
    public <G> void sweep(Collection<G> groups, ToLongFunction<G> usedMs, Consumer<G> onRemoval) {
        long nowMs = scope.nowMs();
        if (isDue()) {
            nextSweepMs = nowMs + millis(frequency);
            long oldestMs = nowMs - millis(maxAge);
            groups.removeIf(group -> {
                boolean aged = usedMs.applyAsLong(group) < oldestMs;
                if (aged) {
                    onRemoval.accept(group);
                }
                return aged;
            });
        }
    }

    /** @param seconds a number, or the name of a variable */
    private long millis(String seconds) {
        if (seconds.matches("[0-9]+(\\.[0-9]+)?")) {
            return Math.round(Double.parseDouble(seconds) * 1000);
        }
        if (scope.partition().variable(seconds).get() instanceof Number number) {
            return Math.round(number.doubleValue() * 1000);
        }
        throw new RuleException("The hint needs a number of seconds, and '" + seconds + "' is none.");
    }

    /** The hint is not part of a fingerprint, so this takes the same room with it and without. */
    public static void save(@Nullable Ageing ageing, StateWriter out) {
        out.writeLong(ageing == null ? 0 : ageing.nextSweepMs);
    }

    public static void restore(@Nullable Ageing ageing, StateReader in) {
        long savedMs = in.readLong();
        if (ageing != null) {
            ageing.nextSweepMs = savedMs;
        }
    }
}
