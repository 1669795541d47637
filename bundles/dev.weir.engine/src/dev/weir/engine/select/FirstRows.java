package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Selection;

/** {@code output first} without groups: the first step of each interval goes out at once, and no other. */
final class FirstRows implements OutputPolicy {
    private final Selector selector;
    private final Selection selection;
    private boolean done;
    private boolean counts;

    FirstRows(Selector selector, Selection selection) {
        this.selector = selector;
        this.selection = selection;
    }

    @Override
    public Results accept(Delta delta) {
        Results results = selector.process(delta);
        // A step that gives listeners no row, such as one in which events only leave, leaves the interval open.
        counts = done
                || switch (selection.streams()) {
                    case INSERT -> !results.inserted.isEmpty();
                    case REMOVE -> !results.removed.isEmpty();
                    case BOTH -> !results.isEmpty();
                };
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
