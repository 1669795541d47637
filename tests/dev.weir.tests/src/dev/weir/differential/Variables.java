package dev.weir.differential;

/** A variable that type {@code B} sets while statements on type {@code A} read it. */
final class Variables {
    private Variables() {}

    static void write(Dice dice, Draft draft) {
        draft.add("create variable int v = " + dice.between(1, 3));
        String trigger = dice.pick("B", "B", "B(g = 1)", "pattern [every timer:interval(" + dice.period() + ")]");
        String value = trigger.startsWith("B") ? dice.pick("g", "g + 1", "coalesce(n, 0) + 1") : "v % 3 + 1";
        draft.observe("on " + trigger + " set v = " + value);
        String test = "n" + new Expressions(dice, "").comparison() + "v";
        draft.observe(dice.pick(
                "select id, v, n * v as scaled from A",
                "select id from A(" + dice.pick(test, "n between v and 4", "n in (v, 0)") + ")",
                "select irstream id, v from A#length(2) where " + test,
                "select irstream sum(n) as total from A#length(3) having sum(n) > v * 2",
                "select a.id as a, b.id as b from pattern [every a=A -> b=A(" + test + ")]",
                "select a.id as a, current_timestamp as t from pattern [every a=A -> timer:interval(v sec)]",
                "select irstream id from A#time(v sec)",
                "select irstream id from A#expr(current_count <= v)",
                "select id from A output " + dice.pick("", "last ", "first ") + "every v " + dice.pick("events", "sec"),
                "select id from A output " + dice.pick("", "last ") + "when v = 2" + dice.maybe(60, " then set v = 1"),
                "select id from A#length_batch(3) order by id desc limit v",
                "select a.id as a, c.id as c from A#length(2) as a, C#length(2) as c where a.g = v and c.g = a.g"));
    }
}
