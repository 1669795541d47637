package dev.weir.flink.shuffle;

import dev.weir.plan.partition.KeyPath;
import java.io.Serializable;
import java.util.List;

/**
 * Leads the events of a port to an operator's inlet.
 *
 * @param key the properties that pick an event's key group. With none, any will do
 */
public record Route(int port, int inlet, List<KeyPath> key, Takes takes, boolean takesRemovals)
        implements Serializable {
    /** Which of the port's events. */
    public enum Takes {
        ALL,
        ON_TIME,
        LATE
    }

    boolean takes(Event event) {
        return (takesRemovals || !event.isRemoval())
                && (takes == Takes.ALL || event.stamp().isLate() == (takes == Takes.LATE));
    }
}
