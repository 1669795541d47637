package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An outlet's reused rows, one for each type that its adapter emits. They are of the running graph's classes. */
final class OutletRows {
    private final List<EventType> types;
    private @Nullable Graph graph;
    private RowWriter[] rows = {};
    private int current;

    OutletRows(List<EventType> types) {
        this.types = types;
    }

    /** Begins a batch in a graph. Returns whether that is another than the last batch's. */
    boolean bind(Graph running) {
        boolean changed = graph != running;
        if (changed) {
            graph = running;
            ClassLoader classes = running.release().classes();
            rows = types.stream().map(type -> Rows.writer(type, classes)).toArray(RowWriter[]::new);
        }
        return changed;
    }

    /** Begins a batch that was turned away. The adapter does not know, and fills rows all the same. */
    void bindToNothing() {
        if (rows.length == 0) {
            rows = types.stream().map(Rows::writer).toArray(RowWriter[]::new);
        }
    }

    /** The row of a type, with every property null. It becomes the {@link #current} one. */
    RowWriter next(int type) {
        current = type;
        RowWriter row = rows[type];
        row.clear();
        return row;
    }

    RowWriter current() {
        return rows[current];
    }

    int currentType() {
        return current;
    }
}
