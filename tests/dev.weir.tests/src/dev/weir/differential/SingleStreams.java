package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;

/** Statements that read one stream of events. */
final class SingleStreams {
    private final Dice dice;
    private final Draft draft;
    private final Expressions values;
    private final Windows windows;

    SingleStreams(Dice dice, Draft draft) {
        this.dice = dice;
        this.draft = draft;
        values = new Expressions(dice, "");
        windows = new Windows(dice);
    }

    void expressions() {
        List<String> columns = new ArrayList<>();
        for (int i = dice.between(1, 3); i > 0; i--) {
            columns.add(values.any(dice.between(1, 3)));
        }
        draft.observe("select " + Select.named(columns) + " from A");
    }

    void columnNames() {
        String column = dice.percent(75) ? values.any(dice.between(1, 2)) : new Aggregates(dice, values).any();
        draft.observe("select " + column + " from A#length(2)");
    }

    void filters() {
        for (int i = dice.between(1, 4); i > 0; i--) {
            String filter = dice.percent(60) ? values.filter(100) : "(" + values.condition(dice.between(1, 2)) + ")";
            draft.observe("select id from A" + filter + dice.maybe(15, " where " + values.condition(1)));
        }
    }

    void windows() {
        String window = windows.any();
        boolean stacked = window.split("[#:]").length > (window.contains("groupwin") ? 3 : 2);
        // In a union, Esper never lets go of an event that a first… window refused.
        String from = "A" + values.filter(10) + window
                + (stacked && !window.contains("first") ? dice.maybe(30, " retain-union") : "");
        draft.observe(
                "select irstream " + dice.pick("id", "id", "id", "count(*) as c, sum(id) as s") + " from " + from);
    }

    void aggregation() {
        Select.Shape shape = dice.pick(List.of(Select.Shape.values()).subList(1, 5));
        draft.observe(
                new Select(dice, stream(), shape).maybeWhere(15).maybeHaving(25).toString());
    }

    void outputRates() {
        Select.Shape shape = dice.pick(List.of(Select.Shape.values()));
        draft.observe(new Select(dice, stream(), shape)
                .maybeWhere(10)
                .maybeHaving(20)
                .maybeOutput(100)
                .toString());
    }

    void ordering() {
        boolean batched = dice.percent(50);
        Select select = new Select(dice, Source.stream("A" + (batched ? windows.batch() : windows.common())));
        select.maybeHaving(15).maybeOutput(batched ? 10 : 90).ordered();
        if (select.isOrdered()) {
            draft.compareInOrder();
        }
        draft.observe(select.toString());
    }

    void distinct() {
        String columns = dice.pick("k", "k, g", "g, count(*) as c", "n > 2 as high");
        String output = dice.maybe(50, " output " + OutputClauses.any(dice, false));
        draft.observe("select " + dice.maybe(40, "irstream ") + "distinct " + columns + " from A"
                + (output.isEmpty() ? windows.batch() : windows.common()) + output);
    }

    void previous() {
        Select select =
                new Select(dice, Source.stream("A" + values.filter(10) + windows.indexed()), Select.Shape.PLAIN);
        List<String> calls = List.of(
                "prev(id)",
                "prev(0, id)",
                "prev(2, id)",
                "prev(g, id)",
                "prevtail(id)",
                "prevtail(1, id)",
                "prevcount(id)",
                "prevwindow(id)",
                "prior(1, id)",
                "prior(2, n)",
                "n - prev(1, n)");
        dice.some(1, 3, calls).forEach(select::column);
        if (dice.percent(15)) {
            select.where(dice.pick("n > prev(1, n)", "n != prior(1, n)"));
        }
        draft.observe(select.toString());
    }

    private Source stream() {
        return Source.stream("A" + values.filter(10) + dice.maybe(85, windows.usual()));
    }
}
