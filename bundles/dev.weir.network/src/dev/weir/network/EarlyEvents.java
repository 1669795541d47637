package dev.weir.network;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a young engine has been given, so that {@code weir why} can explain events that came before it was asked.
 * The same input gives the same output, so a second engine that runs them with tracing on stops each where the first
 * did. Past a thousand events the list is let go, and costs nothing more. Guarded by the partition's lock.
 */
final class EarlyEvents {
    private static final int MAX_EVENTS = 1_000;
    private static final int MAX_STATE_BYTES = 1 << 20;

    private record Sent(long timeMs, int type, Row event) {}

    private final ModulePlan module;
    private final long startMs;
    private final byte @Nullable [] state;
    private final SoftReference<List<Sent>> events = new SoftReference<>(new ArrayList<>());
    private boolean complete;

    /** @param state what the engine has just been restored from, if anything */
    EarlyEvents(Engine engine, byte @Nullable [] state) {
        module = engine.plan();
        startMs = engine.nowMs();
        complete = state == null || state.length <= MAX_STATE_BYTES;
        this.state = complete ? state : null;
    }

    boolean isComplete() {
        return complete;
    }

    void add(long timeMs, int type, Row event) {
        List<Sent> kept = events.get();
        if (kept == null || kept.size() == MAX_EVENTS) {
            abandon();
        } else {
            kept.add(new Sent(timeMs, type, event.retain()));
        }
    }

    /** Says that the engine has been changed by something other than an event. */
    void abandon() {
        complete = false;
        events.clear();
    }

    /** What tracing from the start would have said by now. Empty if that cannot be known. */
    List<Explanation> explain(String statement, int recentEvents, EngineOptions options, long nowMs) {
        List<Sent> kept = events.get();
        if (!complete || kept == null || kept.isEmpty() || callsOut()) {
            return List.of();
        }
        Engine again = Engine.start(module, options.withFailures(failure -> {}), startMs);
        if (state != null) {
            again.restore(state);
        }
        again.trace(statement, recentEvents);
        for (Sent sent : kept) {
            again.advanceTo(sent.timeMs);
            again.input(module.eventTypes().get(sent.type).name()).send(sent.event);
        }
        again.advanceTo(nowMs);
        return again.why(statement);
    }

    /** A project's function or a database might answer differently the second time, or act twice. */
    private boolean callsOut() {
        return Nodes.contains(
                module.statements(),
                node -> node instanceof Source.Query || (node instanceof Expr.JavaCall call && !isRepeatable(call)));
    }

    private static boolean isRepeatable(Expr.JavaCall call) {
        return call.owner().matches("(java|dev\\.weir\\.plan)\\..*")
                && !call.name().matches("random.*|now|currentTime.*|nanoTime");
    }
}
