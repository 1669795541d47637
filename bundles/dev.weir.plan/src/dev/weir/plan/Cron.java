package dev.weir.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A crontab schedule. A field is the union of its parts, and all their expressions are {@code int}s.
 *
 * @param fields minute, hour, day of month, month, day of week, and optionally second and millisecond
 * @param zone a string; null for the engine's zone
 */
public record Cron(List<List<Part>> fields, @Nullable Expr zone) implements Node {
    public sealed interface Part extends Node {}

    /** Every value divisible by the step; a star has step 1. */
    public record Every(Expr step) implements Part {}

    /** Both ends included; a single value is a range from itself to itself. */
    public record Range(Expr low, Expr high) implements Part {}

    /** {@code last}, or {@code 5 last} for the month's last Friday. */
    public record Last(@Nullable Expr dayOfWeek) implements Part {}

    /** {@code 15 weekday} is the weekday nearest the 15th; with no day, {@code lastweekday}. */
    public record Weekday(@Nullable Expr dayOfMonth) implements Part {}
}
