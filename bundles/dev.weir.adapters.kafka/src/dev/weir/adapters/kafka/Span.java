package dev.weir.adapters.kafka;

/** A stretch of one partition: the offset of its first record, and of the one after its last. */
record Span(long first, long next) {}
