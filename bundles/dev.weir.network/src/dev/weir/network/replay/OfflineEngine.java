package dev.weir.network.replay;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.EventOrder;
import dev.weir.network.Preloaded;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import dev.weir.plan.network.ProcessorPlan;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One partition of a processor, for which the journal's time stands in for the wall clock. One thread. */
final class OfflineEngine implements EventOrder.Target {
    private final ModulePlan module;
    private final EngineOptions options;
    private final Consumer<Engine> onStart;
    private final @Nullable Input[] inputs;
    private final @Nullable EventOrder order;
    private @Nullable Engine engine;
    /** Takes the queries that come before the clock has started. */
    private @Nullable Engine early;

    private long wallMs = Long.MIN_VALUE;

    /** @param onStart adds the listeners. The engine starts at its clock's first time, which an event may set */
    OfflineEngine(ProcessorPlan plan, List<String> sources, EngineOptions options, Consumer<Engine> onStart) {
        this.options = options;
        this.onStart = onStart;
        module = plan.module();
        inputs = new Input[module.eventTypes().size()];
        List<String> types = module.eventTypes().stream().map(EventType::name).toList();
        order = plan.timeField() == null ? null : new EventOrder(plan.ordering(), types, sources, this);
    }

    /** Empty until it has started. */
    Optional<Engine> engine() {
        return Optional.ofNullable(engine);
    }

    /** The time by the rules' own clock. */
    long clockMs() {
        return engine == null ? Long.MIN_VALUE : engine.nowMs();
    }

    /** By the journal's time; {@link Long#MAX_VALUE} if nothing waits for that. */
    long nextTimerMs() {
        long dueMs = engine == null ? Long.MAX_VALUE : engine.nextTimerMs();
        return order == null ? dueMs : order.nextWakeMs(dueMs);
    }

    /** Fires what is due by this time of the journal's. */
    void catchUp(long nowMs) {
        if (nowMs == wallMs) {
            return;
        }
        wallMs = nowMs;
        if (order == null) {
            advanceTo(nowMs);
        } else if (nextTimerMs() <= nowMs) {
            order.wake(nowMs);
        }
    }

    /** Returns false if the event is late. */
    boolean offer(int source, int type, Row event, int timeColumn) {
        if (order == null) {
            send(type, event);
            return true;
        }
        boolean timed = timeColumn >= 0 && !event.isNull(timeColumn);
        return order.offer(source, type, event, timed ? event.getLong(timeColumn) : EventOrder.UNTIMED, wallMs);
    }

    /** Repeats an on-demand insert, update or delete. */
    void change(Statement query) {
        if (engine == null && early == null) {
            early = Engine.start(module, options, 0);
        }
        requireNonNull(engine == null ? early : engine).query(query);
    }

    @Override
    public void advanceTo(long timeMs) {
        if (engine == null) {
            engine = Engine.start(module, options, timeMs);
            if (early != null && Preloaded.stateAt(timeMs, early, options) instanceof byte[] preloaded) {
                engine.restore(preloaded);
            }
            early = null;
            onStart.accept(engine);
        }
        engine.advanceTo(timeMs);
    }

    @Override
    public void send(int type, Row event) {
        Input input = inputs[type];
        if (input == null) {
            input = requireNonNull(engine).input(module.eventTypes().get(type).name());
            inputs[type] = input;
        }
        input.send(event);
    }
}
