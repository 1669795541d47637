package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each event of type {@code A} asks a window three correlated questions: any row, the only row and an aggregate. */
record SubqueryRule(Feed inner, Correlation correlation, Aggregate aggregate) implements Rule {

    static Rule random(Dice dice) {
        Feed inner = new Feed(dice.pick("B", "B", "A"), Condition.occasional(dice), Window.any(dice));
        return new SubqueryRule(inner, Correlation.random(dice), Aggregate.random(dice));
    }

    @Override
    public String epl() {
        return "select " + Rule.columns(List.of("exists " + query("*"), query("b.id"), query(aggregate.epl("b."))))
                + " from A as a";
    }

    @Override
    public void step(History before, History after, Output output) {
        for (Event a : History.without(after.of("A"), before.of("A"))) {
            List<Event> found = inner.held(after).stream()
                    .filter(b -> correlation.holds(a, b))
                    .toList();
            List<@Nullable Object> row = new ArrayList<>();
            row.add(!found.isEmpty());
            row.add(found.size() == 1 ? found.getFirst().id() : null);
            row.add(aggregate.of(found));
            output.insert(row);
        }
    }

    private String query(String column) {
        return "(select " + column + " from " + inner.epl() + " as b where " + correlation.epl() + ")";
    }
}
