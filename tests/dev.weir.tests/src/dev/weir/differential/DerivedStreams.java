package dev.weir.differential;

/** Streams that one statement fills and another reads: {@code insert into} and splits. */
final class DerivedStreams {
    private final Dice dice;
    private final Draft draft;
    private final Expressions values;
    private final Windows windows;

    DerivedStreams(Dice dice, Draft draft) {
        this.dice = dice;
        this.draft = draft;
        values = new Expressions(dice, "");
        windows = new Windows(dice);
    }

    void insertInto() {
        if (dice.percent(50)) {
            draft.observe(new Select(dice, copy()).toString());
            return;
        }
        Select producer = new Select(dice, Source.stream("A" + windows.usual()))
                .maybeHaving(10)
                .maybeOutput(20);
        draft.observe("insert " + dice.pick("", "", "istream ", "rstream ", "irstream ") + "into D " + producer);
        draft.observe("select * from D");
    }

    /** Declares a stream that has the properties of {@code A}. */
    Source copy() {
        draft.add("insert " + dice.maybe(30, "rstream ") + "into D select " + dice.pick("*", "*", "*, id * 2 as twice")
                + " from A" + values.filter(30) + dice.oneOf(windows::length, windows::time));
        return Source.stream("D" + dice.maybe(70, windows.common()));
    }

    void split() {
        int branches = dice.between(2, 3);
        StringBuilder split = new StringBuilder("on A" + values.filter(20));
        for (int i = 1; i <= branches; i++) {
            split.append(" insert into D" + i + " select " + dice.pick("*", "id", "id, " + values.any(1) + " as v"))
                    .append(dice.maybe(i < branches ? 95 : 50, " where " + values.condition(dice.between(0, 1))));
        }
        draft.observe(split + dice.pick("", " output first", " output all"));
        for (int i = 1; i <= branches; i++) {
            draft.observe("select " + dice.pick("*", "sum(id) as total") + " from D" + i);
        }
    }
}
