package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;

/** {@code output first} without groups: the first step of each interval goes out at once, and no other. */
final class FirstRows implements OutputPolicy {
    private final Selector selector;
    private final boolean waitsForRows;
    private boolean done;
    private boolean counts;

    /** @param waitsForRows whether a step that gives no row leaves the interval open, as with {@code having} */
    FirstRows(Selector selector, boolean waitsForRows) {
        this.selector = selector;
        this.waitsForRows = waitsForRows;
    }

    @Override
    public Results accept(Delta delta) {
        Results results = selector.process(delta);
        counts = !waitsForRows || !results.isEmpty();
        if (done) {
            return new Results();
        }
        done = counts;
        return results;
    }

    @Override
    public boolean lastStepCounts() {
        return counts;
    }

    @Override
    public boolean collectsWhileWithheld() {
        return false;
    }

    @Override
    public Results flush() {
        done = false;
        return new Results();
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(done);
    }

    @Override
    public void restore(StateReader in) {
        done = in.readBoolean();
    }
}
