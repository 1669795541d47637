package dev.weir.api.pojo;

import java.util.Map;

/**
 * Sends a POJO's events on. Ask for one in the constructor. Emitting while receiving an event continues that event's
 * journey on the same thread; emitting from any other thread starts a new one.
 */
public interface Emitter {
    /** Sends a record, a bean, a row, or a map of properties if the node emits only one type. */
    void emit(Object event);

    /** Sends a map of properties as an event of the named type. */
    void emit(String type, Map<String, ?> properties);
}
