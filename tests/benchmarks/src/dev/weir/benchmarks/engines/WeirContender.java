package dev.weir.benchmarks.engines;

import dev.weir.api.Input;
import dev.weir.api.RowListener;
import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.epl.Analysis;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.plan.ModulePlan;
import java.util.List;

/** Weir through its public API. Copying each event into the input's row is part of the timing. */
public final class WeirContender implements Contender {
    private final Engine engine;
    private final Input[] inputs;
    private long nowMs = Pool.START_MS;

    /** @param types the event classes, in stream order; each is named like its schema */
    public WeirContender(String epl, List<Class<? extends Event>> types) {
        Analysis analysis = Epl.analyze(new SourceFile("benchmark.epl", epl));
        ModulePlan plan = analysis.plan()
                .orElseThrow(() -> new IllegalArgumentException("Weir refused the statements: " + analysis.errors()));
        engine = Engine.start(plan, EngineOptions.defaults(), nowMs);
        inputs = types.stream().map(type -> engine.input(type.getSimpleName())).toArray(Input[]::new);
    }

    public WeirContender listen(String statement, RowListener listener) {
        engine.addListener(statement, listener);
        return this;
    }

    @Override
    public void send(Pool pool, int from) {
        Event[] events = pool.events();
        boolean timed = pool.isTimed();
        for (int i = from; i < from + CHUNK; i++) {
            if (timed && pool.timeMs(i) != nowMs) {
                nowMs = pool.timeMs(i);
                engine.advanceTo(nowMs);
            }
            Input input = inputs[events[i].stream()];
            events[i].writeTo(input.row());
            input.send();
        }
    }
}
