package dev.weir.engine;

import dev.weir.api.EventType;
import dev.weir.api.Input;
import dev.weir.api.RowWriter;
import dev.weir.engine.rows.RowFactories;

/** Makes rows outside an engine, for adapters and tests. */
public final class Rows {
    private Rows() {}

    /** A new reusable row with every column null. {@link Input#send(Object)} takes it without allocating. */
    public static RowWriter writer(EventType type) {
        return writer(type, Rows.class.getClassLoader());
    }

    /** @param classes finds the Java classes that the type names */
    public static RowWriter writer(EventType type, ClassLoader classes) {
        return new RowFactories(classes).of(type).newReusedRow();
    }
}
