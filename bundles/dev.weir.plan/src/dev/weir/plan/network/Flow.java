package dev.weir.plan.network;

import dev.weir.api.EventType;
import dev.weir.plan.Node;
import org.jspecify.annotations.Nullable;

/**
 * One kind of event on a connection. A processor that it reaches reads it as its own type of the same name, which has
 * no property that this type lacks.
 *
 * @param statement the statement that puts it out, if the connection starts at a processor
 * @param type the events' type. For a statement, its output columns, named after the stream that it inserts into; else
 *     after the type that a plain {@code select *} hands on; else after the statement
 */
public record Flow(@Nullable String statement, EventType type) implements Node {}
