package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;
import java.util.List;

/** Puts out every row of the interval. A total that did not change is repeated. */
final class EveryRow implements OutputPolicy {
    private final Selector selector;
    private final Results pending = new Results();
    private boolean changed;

    EveryRow(Selector selector) {
        this.selector = selector;
    }

    @Override
    public Results accept(Delta delta) {
        pending.addAll(selector.process(delta));
        changed = true;
        return new Results();
    }

    @Override
    public Results flush() {
        if (selector.shape == Shape.TOTAL && !changed) {
            accept(Delta.of(List.of()));
        }
        changed = false;
        return pending.drain();
    }

    @Override
    public void save(StateWriter out) {
        pending.save(out);
        out.writeBoolean(changed);
    }

    @Override
    public void restore(StateReader in) {
        pending.restore(in);
        changed = in.readBoolean();
    }
}
