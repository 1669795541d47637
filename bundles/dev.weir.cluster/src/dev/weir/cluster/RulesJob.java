package dev.weir.cluster;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A module between two {@link Spool}s. The input's kinds are the module's event types.
 *
 * @param timed whether the events drive the clock, and not only clock steps between them
 * @param printed the statements whose rows go to the output
 * @param batched the statements of which to say, at the end, how many events they still hold
 */
public record RulesJob(
        ModulePlan module,
        ZoneId zone,
        boolean timed,
        List<String> printed,
        List<String> batched,
        String input,
        String output)
        implements Job {
    /** A statement could not process an event. */
    public static final EventType FAILURE = EventType.of("failure", new Property("message", Scalar.STRING));

    /** A timer that is still set at the end. */
    public static final EventType TIMER = EventType.of("timer", new Property("dueMs", Scalar.LONG));

    /** Events that one engine of a statement still holds at the end. */
    public static final EventType HELD =
            EventType.of("held", new Property("statement", Scalar.STRING), new Property("events", Scalar.INT));

    /** What the output has to say besides rows. */
    public static final List<EventType> NOTES = List.of(FAILURE, TIMER, HELD);

    /** Why a module cannot run on Flink, whatever feeds it. */
    public static Optional<String> refusalOf(ModulePlan module) {
        return module.statements().stream()
                .filter(statement -> Nodes.contains(statement, Source.Query.class::isInstance))
                .findFirst()
                .map(statement -> "'" + statement.name() + "' (" + statement.location() + ") looks rows up in a"
                        + " database, which could answer differently after a failure. Send the table as events.");
    }

    @Override
    public String name() {
        return "weir run";
    }

    /** The output's kinds: the rows of each printed statement, then the notes. */
    public List<EventType> outputTypes() {
        Stream<EventType> rows = printed.stream()
                .map(name -> Objects.requireNonNull(
                        module.statement(name).orElseThrow().outputType()));
        return Stream.concat(rows, NOTES.stream()).toList();
    }
}
