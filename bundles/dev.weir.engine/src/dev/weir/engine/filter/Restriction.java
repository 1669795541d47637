package dev.weir.engine.filter;

import java.util.List;

/**
 * Confines a context partition to its share of one event type: the events with this key.
 *
 * @param unfiltered gives a key also to the events that the context's filter refuses, which may still end a partition
 * @param fixedColumns those whose values the key settles
 */
public record Restriction(
        String eventType, Dimension dimension, Dimension unfiltered, Object key, List<Integer> fixedColumns) {
    public Restriction(String eventType, Dimension dimension, Object key) {
        this(eventType, dimension, dimension, key, List.of());
    }
}
