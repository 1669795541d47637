package dev.weir.engine;

/** A statement's counters since the engine started, and the state that it holds now. Bytes are an estimate. */
public record StatementStatus(
        String name, boolean enabled, long eventsIn, long rowsOut, long failures, long rowsHeld, long bytesHeld) {}
