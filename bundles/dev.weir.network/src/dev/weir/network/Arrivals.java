package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.latency.Journey;
import dev.weir.latency.LatencyMonitor;
import dev.weir.latency.PathRecorder;
import dev.weir.latency.Station;
import org.jspecify.annotations.Nullable;

/** Records the latency of one kind of event at a sink, by the source that each came from. */
final class Arrivals {
    /** The property in which a sender says when an event was due, in nanoseconds since the epoch. */
    private static final String DUE_PROPERTY = "clientTimestamp";

    private final LatencyMonitor monitor;
    private final Station sink;
    private final int dueColumn;

    /** Threads may race to fill a slot: they all get the same recorder. */
    private final @Nullable PathRecorder[] bySource;

    Arrivals(Graph graph, Station sink, EventType type) {
        this.monitor = graph.site().latency;
        this.sink = sink;
        int column = type.indexOf(DUE_PROPERTY);
        dueColumn = column >= 0 && type.property(column).type() == Scalar.LONG ? column : -1;
        bySource = new PathRecorder[graph.stationCount()];
    }

    void record(Passage passage, Row event, long arrivalNs) {
        Journey journey = passage.journey();
        Station source = journey.source();
        PathRecorder path = bySource[source.index()];
        if (path == null) {
            path = monitor.path(source, sink);
            bySource[source.index()] = path;
        }
        passage.latencies()
                .record(
                        path,
                        journey,
                        event,
                        arrivalNs,
                        dueColumn < 0 ? PathRecorder.NOT_DUE : event.getLong(dueColumn));
    }
}
