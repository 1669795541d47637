package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;

/**
 * An aggregator that relies on its values leaving in the order of their arrival. It holds less than the general one
 * saves, so a snapshot has the general one in its place, and after a restore it is counted again from the window.
 */
interface InOrder extends Stateful {
    /** How many values it holds. */
    int held();

    /** Only for a measuring writer. */
    @Override
    default void save(StateWriter out) {
        out.countFlat(0, (long) Long.BYTES * held());
    }

    @Override
    default void restore(StateReader in) {
        throw new IllegalStateException("This aggregator is never in a snapshot");
    }
}
