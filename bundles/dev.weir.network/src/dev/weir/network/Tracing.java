package dev.weir.network;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which statements of one engine are traced, and what they say of their recent events. Guarded by the partition's lock. */
final class Tracing {
    private record Traced(int recentEvents, List<Explanation> beforehand) {}

    private static final Traced OFF = new Traced(0, List.of());

    private final Engine engine;
    private final EngineOptions options;
    private final EarlyEvents early;
    private final Map<String, Traced> statements = new HashMap<>();

    /** @param state what the engine has just been restored from, if anything */
    Tracing(Engine engine, EngineOptions options, byte @Nullable [] state) {
        this.engine = engine;
        this.options = options;
        early = new EarlyEvents(engine, state);
    }

    /** Call it before the engine is given the event. */
    void noteEvent(int type, Row event) {
        if (early.isComplete()) {
            early.add(engine.nowMs(), type, event);
        }
    }

    /** Says that the engine has been changed by something other than an event. */
    void noteChange() {
        early.abandon();
    }

    /** Has a statement explain so many of its latest events, or with 0 none. */
    void trace(String statement, int recentEvents) {
        if (statements.getOrDefault(statement, OFF).recentEvents != recentEvents) {
            engine.trace(statement, recentEvents);
            statements.put(
                    statement,
                    recentEvents == 0
                            ? OFF
                            : new Traced(
                                    recentEvents, early.explain(statement, recentEvents, options, engine.nowMs())));
        }
    }

    /** Oldest first. Empty unless the statement is being traced. */
    List<Explanation> why(String statement) {
        Traced traced = statements.getOrDefault(statement, OFF);
        List<Explanation> all = new ArrayList<>(traced.beforehand);
        all.addAll(engine.why(statement));
        return all.subList(Math.max(0, all.size() - traced.recentEvents), all.size());
    }
}
