package dev.weir.engine.time;

import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Period;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A compiled {@link Period}. It is evaluated at each use, since it may read a variable or a tag. */
public final class Span {
    private final Frame frame;
    private final ZoneId zone;
    private final @Nullable Evaluator months;
    private final Evaluator millis;

    /** What {@link #millis} always gives; zero if it must be asked. */
    private final long fixedMs;

    public Span(Period period, Scope scope) {
        frame = scope.frame();
        zone = scope.compiler().zone();
        months = period.months() == null ? null : scope.compiler().value(period.months());
        millis = scope.compiler().value(period.millis());
        fixedMs = 0;
    }

    private Span(Span live) {
        frame = live.frame;
        zone = live.zone;
        months = live.months == null ? null : fixed(live.months);
        millis = fixed(live.millis);
        fixedMs = millis.get(frame) instanceof Number number ? number.longValue() : 0;
    }

    /** The period as it is now. A window keeps the size that it started with, whatever becomes of a variable. */
    public Span fixed() {
        return new Span(this);
    }

    private Evaluator fixed(Evaluator part) {
        Object value = part.get(frame);
        return unused -> value;
    }

    public long after(long timeMs) {
        return shift(timeMs, 1);
    }

    public long before(long timeMs) {
        return shift(timeMs, -1);
    }

    /** The first time later than {@code timeMs} that is a whole number of periods from the reference. */
    public long nextBoundary(long timeMs, long referenceMs) {
        long lengthMs = after(referenceMs) - referenceMs;
        if (lengthMs <= 0) {
            throw new RuleException("A repeating period is " + lengthMs + " ms long. It must be at least 1 ms.");
        }
        long periods = Math.floorDiv(timeMs - referenceMs, lengthMs);
        // Months differ in length, so that was only an estimate.
        while (shift(referenceMs, periods) > timeMs) {
            periods--;
        }
        while (shift(referenceMs, periods) <= timeMs) {
            periods++;
        }
        return shift(referenceMs, periods);
    }

    /** The time that is so many periods later. It stops at the ends of time, and does not wrap around. */
    public long shift(long timeMs, long periods) {
        long fromMs = months == null
                ? timeMs
                : Instant.ofEpochMilli(timeMs)
                        .atZone(zone)
                        .plusMonths(periods * number(months))
                        .toInstant()
                        .toEpochMilli();
        long stepMs = periods * (fixedMs != 0 ? fixedMs : number(millis));
        long toMs = fromMs + stepMs;
        if (stepMs > 0 ? toMs < fromMs : toMs > fromMs) {
            return stepMs > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
        return toMs;
    }

    private long number(Evaluator part) {
        if (part.get(frame) instanceof Number number) {
            return number.longValue();
        }
        throw new RuleException("A time period is null. Give it a value, for example with coalesce.");
    }
}
