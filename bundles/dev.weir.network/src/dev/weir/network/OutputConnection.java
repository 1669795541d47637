package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import org.jspecify.annotations.Nullable;

/**
 * One flow's way into an output adapter. The engine calls every made-up row {@code result}, whereas the adapter knows the
 * type by the name that the connection gives it, and may tell its types apart or write that name down.
 */
final class OutputConnection implements Receiver {
    private final Graph graph;
    private final String adapter;
    private final EventType type;

    /** Guarded by the adapter's lock for writing. */
    private @Nullable RowWriter renamed;

    OutputConnection(Graph graph, String adapter, EventType type) {
        this.graph = graph;
        this.adapter = adapter;
        this.type = type;
    }

    @Override
    public void accept(Passage passage, Row event) {
        graph.runningAdapter(adapter).write(passage, event, this);
    }

    /** The event under the connection's name. It is valid until the next call. */
    Row named(Row event) {
        if (type.equals(event.type()) || !type.properties().equals(event.type().properties())) {
            return event;
        }
        if (renamed == null) {
            renamed = Rows.writer(type, graph.release().classes());
        }
        renamed.fill(event);
        return renamed;
    }
}
