package dev.weir.plan;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code output} clause.
 *
 * @param afterEvents an {@code int}: how many rows to withhold at the start
 * @param trigger null for a bare {@code after} or {@code when terminated}
 * @param atEnd {@code when terminated}; its condition is the constant true if none is written
 */
public record OutputRate(
        Kind kind,
        @Nullable Period afterPeriod,
        @Nullable Expr afterEvents,
        @Nullable Trigger trigger,
        @Nullable When atEnd)
        implements Node {

    /** What a {@link When} condition can ask. */
    public static final EventType COUNTERS = EventType.of(
            "output",
            new Property("count_insert", Scalar.INT),
            new Property("count_remove", Scalar.INT),
            new Property("count_insert_total", Scalar.INT),
            new Property("count_remove_total", Scalar.INT),
            new Property("last_output_timestamp", Scalar.LONG));

    public enum Kind {
        DEFAULT,
        ALL,
        FIRST,
        LAST,
        SNAPSHOT
    }

    public sealed interface Trigger extends Node {}

    public record EveryPeriod(Period period) implements Trigger {}

    /** @param count an {@code int} */
    public record EveryCount(Expr count) implements Trigger {}

    public record At(Cron schedule) implements Trigger {}

    /** @param slot holds a row of {@link #COUNTERS} */
    public record When(Expr condition, List<Assignment> then, int slot) implements Trigger {}
}
