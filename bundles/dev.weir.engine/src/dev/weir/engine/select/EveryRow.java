package dev.weir.engine.select;

import dev.weir.engine.rows.Key;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;

/** Puts out every row of the interval. A total that did not change is repeated. */
final class EveryRow implements OutputPolicy {
    private final Selector selector;
    private final boolean alwaysRepeats;
    private final Results pending = new Results();
    private boolean changed;

    /** @param alwaysRepeats whether the total is also repeated where {@code having} refused all of its changes */
    EveryRow(Selector selector, boolean alwaysRepeats) {
        this.alwaysRepeats = alwaysRepeats;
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
        if (selector.shape == Shape.TOTAL && (alwaysRepeats || !changed)) {
            if (pending.inserted.isEmpty()) {
                pending.add(selector.rowFor(Key.NONE, true), true);
            }
            if (pending.removed.isEmpty() && selector.removing) {
                pending.add(selector.rowFor(Key.NONE, false), false);
            }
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
