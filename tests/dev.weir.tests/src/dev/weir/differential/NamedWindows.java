package dev.weir.differential;

import java.util.List;

/**
 * A named window {@code W}. Type {@code A} fills it, {@code B} triggers statements on it and {@code C} looks into it:
 * no event does two of these, because Esper leaves the order between statements open.
 */
final class NamedWindows {
    private final Dice dice;
    private final Draft draft;
    private final Windows windows;
    private final Triggers triggers;

    NamedWindows(Dice dice, Draft draft) {
        this.dice = dice;
        this.draft = draft;
        windows = new Windows(dice);
        triggers = new Triggers(dice, "W");
    }

    void write() {
        draft.observe("create window W" + dice.oneOf(windows::common, windows::usual) + " as A");
        draft.add(dice.percent(80) ? "insert into W select * from A" : triggers.merge("A"));
        if (dice.percent(75)) {
            draft.observe(triggers.any("B"));
        }
        if (dice.percent(40)) {
            draft.query(triggers.query());
        }
        String filter = new Expressions(dice, "").filter(20);
        draft.observe(dice.oneOf(
                () -> new Select(dice, new Source("W" + filter, List.of(""), List.of(), false))
                        .maybeHaving(10)
                        .maybeOutput(20)
                        .toString(),
                () -> new Select(dice, new Joins(dice).source(List.of("C", "W"))).toString(),
                () -> "select " + new Subqueries(dice, "W" + filter, "c").any() + " as v from C as c"));
    }

    /** Declares the window, with rows coming from {@code A} and being deleted by {@code C}. */
    Source source() {
        draft.add("create window W" + windows.usual() + " as A");
        draft.add("insert into W select * from A");
        draft.add("on C as e delete from W as r where " + Joins.correlation(dice, "e", "r"));
        return new Source("W as r", List.of("r."), List.of(), false);
    }
}
