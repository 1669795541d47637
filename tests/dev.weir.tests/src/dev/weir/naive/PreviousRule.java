package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code prev} family, which looks into the window, beside {@code prior}, which ignores it. */
record PreviousRule(Feed feed, Condition where, int back) implements Rule {

    static Rule random(Dice dice) {
        Window window = dice.percent(50) ? Window.length(dice) : Window.time(dice);
        return new PreviousRule(
                new Feed("A", Condition.occasional(dice), window), Condition.occasional(dice), dice.between(0, 3));
    }

    @Override
    public String epl() {
        String arguments = "(" + back + ", id)";
        return "select "
                + Rule.columns(
                        List.of("prev" + arguments, "prevtail" + arguments, "prior" + arguments, "prevcount(id)"))
                + " from " + feed.epl() + " where " + where.epl("");
    }

    @Override
    public void step(History before, History after, Output output) {
        List<Event> held = feed.held(after);
        if (History.without(held, feed.held(before)).stream().anyMatch(where::holds)) {
            List<@Nullable Object> row = new ArrayList<>();
            row.add(idAt(held.reversed()));
            row.add(idAt(held));
            row.add(idAt(feed.arrived(after).reversed()));
            row.add(held.size());
            output.insert(row);
        }
    }

    private @Nullable Integer idAt(List<Event> events) {
        return back < events.size() ? events.get(back).id() : null;
    }
}
