package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Optional;

/**
 * Statements that are deployed together, in order.
 *
 * @param eventTypes every stream that can be sent to or inserted into; named windows and tables are not among them
 */
public record ModulePlan(List<EventType> eventTypes, List<Statement> statements) implements Node {
    public Optional<EventType> eventType(String name) {
        return eventTypes.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    public Optional<Statement> statement(String name) {
        return statements.stream().filter(statement -> statement.name().equals(name)).findFirst();
    }
}
