package dev.weir.differential;

import java.util.List;

/** A context {@code Ctx} of each kind, and a statement on type {@code A} in it. {@code B} and {@code C} start and end. */
final class Contexts {
    /** A context's definition, a built-in property that tells its partitions apart, and whether they end. */
    private record Kind(String definition, String property, boolean ends) {}

    private final Dice dice;
    private final Windows windows;

    Contexts(Dice dice) {
        this.dice = dice;
        windows = new Windows(dice);
    }

    void write(Draft draft) {
        Kind kind =
                dice.percent(15) ? nested() : dice.pick(List.of(keyed(), keyed(), fixed(), serial(), overlapping()));
        draft.add("create context Ctx " + kind.definition());
        Source source = dice.percent(85)
                ? Source.stream("A" + dice.maybe(55, windows.usual()))
                : new Source(
                        "pattern [every a=A -> b=A(n > a.n) where timer:within(" + dice.period() + ")]",
                        List.of("a.", "b."),
                        List.of(),
                        false);
        Select select =
                new Select(dice, source).column("context." + kind.property()).maybeHaving(8);
        if (kind.ends() && source.inOrder() && dice.percent(45)) {
            select.output(dice.pick("", "last ", "snapshot ", "snapshot ", "all ")
                    + dice.maybe(20, "every " + dice.period() + " and ") + "when terminated");
        } else {
            select.maybeOutput(15);
        }
        draft.observe("context Ctx " + select);
    }

    private Kind keyed() {
        String keys = "partition by " + dice.pick("k", "g", "k, g") + " from A" + new Expressions(dice, "").filter(15);
        String end = dice.maybe(35, " terminated " + dice.pick("after " + dice.period(), "by A(n = 0)"));
        return new Kind(keys + end, "key1", !end.isEmpty());
    }

    private Kind fixed() {
        return dice.percent(70)
                ? new Kind(
                        "group n < 2 as low, group n between 1 and 3 as mid, group n > 3 as high from A",
                        "label",
                        false)
                : new Kind(
                        "coalesce by hash_code(g) from A granularity 4" + dice.maybe(50, " preallocate"),
                        "name",
                        false);
    }

    private Kind serial() {
        String start = dice.pick("@now", "after " + dice.period(), "B", "B(g = 1)", "pattern [B -> B]");
        String end = dice.pick("after " + dice.period(), "C", "pattern [C or timer:interval(" + dice.period() + ")]");
        return new Kind("start " + start + " end " + end, "startTime", true);
    }

    private Kind overlapping() {
        String start = dice.pick("B as s", "B(g = 1) as s", "distinct(k) B as s", "pattern [every s=B]");
        String end = dice.pick("after " + dice.period(), "after " + dice.period(), "by C", "by C(g = s.g)");
        return new Kind("initiated by " + start + " terminated " + end, "s.id", true);
    }

    private Kind nested() {
        Kind outer = dice.pick(List.of(serial(), overlapping(), fixed()));
        return new Kind(
                "context Parent " + outer.definition() + ", context Child partition by k from A",
                dice.pick("Child.key1", "Parent." + outer.property()),
                outer.ends());
    }
}
