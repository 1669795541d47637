package dev.weir.engine.filter;

/** Confines a context partition to its share of one event type: the events with this key. */
public record Restriction(String eventType, Dimension dimension, Object key) {}
