package dev.weir.plan;

import java.util.List;
import java.util.stream.Collectors;

/** A pattern as {@link Explain} shows it. */
record PatternText(ExprText text) {
    String of(Pattern pattern) {
        return switch (pattern) {
            case Pattern.Filter filter ->
                (text.alias(filter.events().slot()) instanceof String tag ? tag + "=" : "")
                        + filter.events().type()
                        + (filter.events().filter() == null
                                ? ""
                                : "(" + text.of(filter.events().filter()) + ")");
            case Pattern.Every every -> "every " + operand(every.child());
            case Pattern.EveryDistinct every ->
                "every-distinct(" + text.list(every.keys()) + ") " + operand(every.child());
            case Pattern.FollowedBy sequence -> join(sequence.children(), " -> ");
            case Pattern.And and -> join(and.children(), " and ");
            case Pattern.Or or -> join(or.children(), " or ");
            case Pattern.Not not -> "not " + operand(not.child());
            case Pattern.Repeat repeat ->
                "[" + (repeat.low() == null ? "" : text.of(repeat.low())) + ":"
                        + (repeat.high() == null ? "" : text.of(repeat.high())) + "] " + operand(repeat.child())
                        + (repeat.until() == null ? "" : " until " + operand(repeat.until()));
            case Pattern.Within within -> operand(within.child()) + " within " + text.of(within.period());
            case Pattern.While guard -> operand(guard.child()) + " while (" + text.of(guard.condition()) + ")";
            case Pattern.Interval interval -> "timer:interval(" + text.of(interval.period()) + ")";
            case Pattern.At at -> "timer:at(…)";
            case Pattern.Schedule schedule -> "timer:schedule(…)";
        };
    }

    /** How many partial matches can be open. */
    static String bound(Pattern pattern) {
        for (Pattern.FollowedBy sequence : Nodes.find(pattern, Pattern.FollowedBy.class)) {
            List<Pattern> steps = sequence.children();
            for (int step = 1; step < steps.size(); step++) {
                if (Nodes.contains(
                        steps.subList(0, step),
                        node -> node instanceof Pattern.Every || node instanceof Pattern.EveryDistinct)) {
                    boolean timed = steps.subList(step, steps.size()).stream()
                            .allMatch(later -> Nodes.contains(
                                    later, node -> node instanceof Pattern.Within || node instanceof Pattern.Interval));
                    return "a partial match for each start, "
                            + (timed ? "until its time is up" : "until it completes or fails: no bound");
                }
            }
        }
        return Nodes.contains(pattern, Pattern.EveryDistinct.class::isInstance)
                ? "each distinct key"
                : "one partial match at a time";
    }

    private String join(List<Pattern> children, String word) {
        return children.stream().map(this::operand).collect(Collectors.joining(word));
    }

    private String operand(Pattern child) {
        boolean compound = child instanceof Pattern.FollowedBy
                || child instanceof Pattern.And
                || child instanceof Pattern.Or
                || child instanceof Pattern.Within;
        return compound ? "(" + of(child) + ")" : of(child);
    }
}
