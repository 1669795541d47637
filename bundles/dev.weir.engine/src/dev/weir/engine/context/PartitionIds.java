package dev.weir.engine.context;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;

/** Numbers the innermost partitions of a nested context, across all their parents. */
final class PartitionIds implements Stateful {
    private int next;

    int take() {
        return next++;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(next);
    }

    @Override
    public void restore(StateReader in) {
        next = in.readInt();
    }
}
