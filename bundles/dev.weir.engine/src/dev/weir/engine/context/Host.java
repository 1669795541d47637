package dev.weir.engine.context;

import dev.weir.engine.runtime.Partition;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;

/** What a context needs of the module that it is in. */
public interface Host {
    /** Adds a copy of each of the context's statements to a new partition, without starting them. */
    void populate(String context, Partition partition);

    void save(Partition partition, StateWriter out);

    void restore(Partition partition, StateReader in);
}
