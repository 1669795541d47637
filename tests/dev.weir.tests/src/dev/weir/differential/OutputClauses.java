package dev.weir.differential;

/** What may follow the word {@code output}. */
final class OutputClauses {
    private OutputClauses() {}

    /** Uses {@code first} and {@code last} only if the language says which row that is. */
    static String any(Dice dice, boolean canChooseRow) {
        String rows = canChooseRow ? dice.pick("", "all ", "first ", "last ", "snapshot ") : dice.pick("", "snapshot ");
        String after = dice.pick("after 2 events ", "after " + dice.period() + " ");
        if (dice.percent(4)) {
            return after.strip();
        }
        return dice.maybe(10, after) + rows + rate(dice);
    }

    private static String rate(Dice dice) {
        if (dice.percent(85)) {
            return "every " + (dice.percent(60) ? dice.period() : dice.between(1, 4) + " events");
        }
        return dice.pick(
                "at (*, *, *, *, *, */2)",
                "at (*, *, *, *, *, [1, 4, 5])",
                "when count_insert >= " + dice.between(2, 3),
                "when count_remove >= 1");
    }
}
