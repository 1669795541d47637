package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every event of type {@code A} waits for a correlated {@code B}, or for there to be none in time. */
record PatternRule(Condition start, Correlation correlation, Wait form, long periodMs) implements Rule {
    enum Wait {
        FIRST,
        FIRST_IN_TIME,
        EACH_IN_TIME,
        NONE_IN_TIME
    }

    static Rule random(Dice dice) {
        return new PatternRule(
                Condition.occasional(dice),
                Correlation.random(dice),
                dice.pick(List.of(Wait.values())),
                500L * dice.between(1, 6));
    }

    @Override
    public String epl() {
        String reply = "b=B(" + correlation.epl() + ")";
        String period = "(" + periodMs + " msec)";
        String rest = switch (form) {
            case FIRST -> reply;
            case FIRST_IN_TIME -> reply + " where timer:within" + period;
            case EACH_IN_TIME -> "(every " + reply + ") where timer:within" + period;
            case NONE_IN_TIME -> "(timer:interval" + period + " and not " + reply + ")";
        };
        return "select a.id as c0, b.id as c1 from pattern [every a=A(" + start.epl("") + ") -> " + rest + "]";
    }

    @Override
    public void step(History before, History after, Output output) {
        History.without(matches(after), matches(before)).forEach(output::insert);
    }

    private List<List<@Nullable Object>> matches(History history) {
        List<List<@Nullable Object>> matches = new ArrayList<>();
        for (Event a : history.of("A").stream().filter(start::holds).toList()) {
            long deadlineMs = form == Wait.FIRST ? Long.MAX_VALUE : a.arrivedMs() + periodMs;
            List<Event> replies = history.of("B").stream()
                    .filter(b -> b.id() > a.id() && b.arrivedMs() < deadlineMs && correlation.holds(a, b))
                    .limit(form == Wait.EACH_IN_TIME ? Long.MAX_VALUE : 1)
                    .toList();
            if (form != Wait.NONE_IN_TIME) {
                replies.forEach(b -> matches.add(row(a, b.id())));
            } else if (replies.isEmpty() && history.nowMs() >= deadlineMs) {
                matches.add(row(a, null));
            }
        }
        return matches;
    }

    private static List<@Nullable Object> row(Event a, @Nullable Integer reply) {
        List<@Nullable Object> row = new ArrayList<>();
        row.add(a.id());
        row.add(reply);
        return row;
    }
}
