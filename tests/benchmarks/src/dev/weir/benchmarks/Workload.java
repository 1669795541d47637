package dev.weir.benchmarks;

import dev.weir.benchmarks.events.Pool;
import java.util.List;

/** One job, as each engine is asked to do it. To add one, implement this and list it in {@code Workloads}. */
public interface Workload {
    String name();

    Pool pool(Pool.Extent extent);

    /** Weir gets the statements that a user would write; each peer gets the fastest form that was found for it. */
    Contender start(Rival engine, Sink sink);

    /** False if only the time to deploy is of interest. */
    default boolean hasRate() {
        return true;
    }

    default List<Rival> engines() {
        return List.of(Rival.values());
    }
}
