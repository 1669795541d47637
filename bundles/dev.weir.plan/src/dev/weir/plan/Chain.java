package dev.weir.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of the form {@code every a=A -> b=B(id = a.id) -> …}, whose attempts can each be a row in a table for the
 * step that they have reached.
 */
public record Chain(Source.Events first, List<Step> steps) {
    public enum Kind {
        /** {@code B}: waits for the event. */
        EVENT,
        /** {@code B where timer:within(…)}: gives up after the period. */
        WITHIN,
        /** {@code timer:interval(…) and not B}: goes on after the period, and gives up at the event. */
        ABSENCE
    }

    /**
     * @param events the filter as written
     * @param candidates the part of it that is the same for all attempts
     * @param condition the part that reads earlier tags
     * @param timerFirst for an absence, whether the interval is written first
     */
    public record Step(
            Kind kind,
            Source.Events events,
            Source.Events candidates,
            @Nullable Expr condition,
            Correlation key,
            long periodMs,
            boolean timerFirst) {}

    /** Null if the pattern has another form. */
    public static @Nullable Chain of(Source.Matches matches) {
        if (matches.suppressOverlapping()
                || matches.discardPartials()
                || !(matches.pattern() instanceof Pattern.FollowedBy sequence)
                || !sequence.limits().stream().allMatch(Expr.Constant.of(-1)::equals)
                || !(sequence.children().getFirst() instanceof Pattern.Every every)
                || !(every.child() instanceof Pattern.Filter first)
                || first.consume() > 0
                || first.contained() != null) {
            return null;
        }
        BitSet earlier = new BitSet();
        earlier.set(first.events().slot());
        List<Step> steps = new ArrayList<>();
        for (Pattern child : sequence.children().subList(1, sequence.children().size())) {
            Step step = step(child, earlier);
            if (step == null) {
                return null;
            }
            steps.add(step);
            earlier.set(step.events().slot());
        }
        return new Chain(first.events(), steps);
    }

    private static @Nullable Step step(Pattern pattern, BitSet earlier) {
        return switch (pattern) {
            case Pattern.Filter filter -> step(Kind.EVENT, filter, Period.ofMillis(1), false, earlier);
            case Pattern.Within within
            when within.maximum() == null -> step(Kind.WITHIN, within.child(), within.period(), false, earlier);
            case Pattern.And and
            when and.children().size() == 2 -> {
                boolean timerFirst = and.children().getFirst() instanceof Pattern.Interval;
                yield and.children().get(timerFirst ? 0 : 1) instanceof Pattern.Interval interval
                                && and.children().get(timerFirst ? 1 : 0) instanceof Pattern.Not not
                        ? step(Kind.ABSENCE, not.child(), interval.period(), timerFirst, earlier)
                        : null;
            }
            default -> null;
        };
    }

    private static @Nullable Step step(Kind kind, Pattern awaited, Period period, boolean timerFirst, BitSet earlier) {
        if (!(awaited instanceof Pattern.Filter filter)
                || filter.consume() > 0
                || filter.contained() != null
                || earlier.get(filter.events().slot())
                || period.months() != null
                || !(period.millis() instanceof Expr.Constant constant
                        && constant.value() instanceof Long periodMs
                        && periodMs > 0)) {
            return null;
        }
        Source.Events events = filter.events();
        Map<Boolean, List<Expr>> byCorrelated = Exprs.conjuncts(events.filter()).stream()
                .collect(Collectors.partitioningBy(
                        conjunct -> Exprs.slots(conjunct).intersects(earlier)));
        List<Expr> correlated = byCorrelated.getOrDefault(true, List.of());
        Correlation key = Correlation.of(correlated, events.slot(), earlier);
        // With a range and no key, the filter index finds the attempts sooner than a scan would.
        if (!correlated.stream().allMatch(Exprs::isStable) || key.isEmpty() && !correlated.isEmpty()) {
            return null;
        }
        Source.Events candidates = new Source.Events(
                events.slot(), events.type(), Exprs.allOf(byCorrelated.getOrDefault(false, List.of())));
        return new Step(kind, events, candidates, Exprs.allOf(correlated), key, periodMs, timerFirst);
    }
}
