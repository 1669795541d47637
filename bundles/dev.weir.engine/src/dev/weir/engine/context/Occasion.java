package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.pattern.PatternRunner;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.Sources;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Crontab;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Context;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A context's start or end condition at work. It can be started again after it was stopped. */
final class Occasion implements Stateful {
    private final Context.Condition plan;
    private final Scope scope;
    private final Stateful listener;
    private boolean armed;

    /** @param happened gets the event or match, and the event that completed it; each is null if it was the clock */
    Occasion(Context.Condition plan, Scope scope, BiConsumer<@Nullable Row, @Nullable Row> happened) {
        this.plan = plan;
        this.scope = scope;
        listener = plan instanceof Context.Upon upon
                ? Sources.open(
                        upon.source(),
                        scope,
                        Subscription.Phase.MAIN,
                        (inserted, removed) -> inserted.forEach(row -> {
                            if (armed) {
                                happened.accept(row, eventBehind(row));
                            }
                        }))
                : scope.timer(() -> happened.accept(null, null));
    }

    private @Nullable Row eventBehind(Row cause) {
        return listener instanceof PatternRunner pattern ? pattern.eventAtHand() : cause;
    }

    /** When it would happen if it were started now; null unless the clock decides that. */
    static @Nullable Long nextMs(Context.Condition plan, Scope scope) {
        return switch (plan) {
            case Context.After after -> new Span(after.period(), scope).after(scope.nowMs());
            case Context.At at ->
                at.schedules().stream()
                        .mapToLong(cron -> new Crontab(cron, scope).next(scope.nowMs()))
                        .min()
                        .orElse(Long.MAX_VALUE);
            default -> null;
        };
    }

    @Override
    public void start() {
        armed = true;
        listener.start();
        Long dueMs = nextMs(plan, scope);
        if (dueMs != null) {
            ((Timer) listener).set(dueMs);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(armed);
        if (armed) {
            listener.save(out);
        }
    }

    @Override
    public void restore(StateReader in) {
        armed = in.readBoolean();
        if (armed) {
            listener.restore(in);
        }
    }

    @Override
    public void stop() {
        armed = false;
        listener.stop();
    }
}
