package dev.weir.plan;

/**
 * Sends a statement's rows, which already have the target's type, to a stream, named window or table.
 *
 * @param streams which of the statement's streams; independent of what its listeners get
 */
public record InsertInto(String target, Selection.Streams streams) implements Node {}
