package dev.weir.engine.runtime;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.util.List;

/** Finds the partitions of a context that a row of one of its named windows belongs to. */
public interface Placement {
    /** Whether rows of this type have the columns by which the context shares events out. */
    boolean canPlace(EventType type);

    /** Adds the row's partitions. A level that cannot tell, or goes by time, lets it into all of its own. */
    void place(Row row, List<Partition> owners);
}
