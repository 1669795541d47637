package dev.weir.engine.context;

import dev.weir.api.EventType;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;

/** What a context needs of the module that it is in. */
public interface Host {
    /** Adds a copy of each of the context's statements to a new partition, without starting them. */
    void populate(String context, Partition partition);

    /** Whether any of the context's statements waits for events of this type. */
    boolean reads(String context, EventType type);

    void save(Partition partition, StateWriter out);

    void restore(Partition partition, StateReader in);
}
