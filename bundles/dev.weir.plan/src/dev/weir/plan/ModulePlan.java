package dev.weir.plan;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Statements that are deployed together, in order.
 *
 * @param eventTypes every stream that can be sent to or inserted into; named windows and tables are not among them
 * @param supertypes for each stream that inherits, all the streams that also get its events
 */
public record ModulePlan(List<EventType> eventTypes, List<Statement> statements, Map<String, List<String>> supertypes)
        implements Node {
    public ModulePlan(List<EventType> eventTypes, List<Statement> statements) {
        this(eventTypes, statements, Map.of());
    }

    public Optional<EventType> eventType(String name) {
        return eventTypes.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    public Optional<Statement> statement(String name) {
        return statements.stream()
                .filter(statement -> statement.name().equals(name))
                .findFirst();
    }

    /** Tells the statements that have rows for listeners. As in Esper, one that inserts into a table has none. */
    public Predicate<Statement> hasOutput() {
        Set<String> tables = statements.stream()
                .map(Statement::body)
                .filter(Body.CreateTable.class::isInstance)
                .map(body -> ((Body.CreateTable) body).type().name())
                .collect(Collectors.toSet());
        return statement -> statement.outputType() != null
                && statement.insertsInto().filter(tables::contains).isEmpty();
    }
}
