package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;

/** Inner, outer and unidirectional joins of two or three streams. */
final class Joins {
    private static final List<String> ALIASES = List.of("a", "b", "c");

    private final Dice dice;
    private final Windows windows;

    Joins(Dice dice) {
        this.dice = dice;
        windows = new Windows(dice);
    }

    void write(Draft draft) {
        Source join = source(dice.percent(70) ? List.of("A", dice.pick("B", "B", "B", "A")) : List.of("A", "B", "C"));
        draft.observe(new Select(dice, join)
                .maybeWhere(15)
                .maybeHaving(10)
                .maybeOutput(15)
                .toString());
    }

    /** Joins the types. Any but {@code A}, {@code B} and {@code C} is a named window and takes no window. */
    Source source(List<String> types) {
        int driver = dice.percent(20) ? dice.between(0, types.size() - 1) : -1;
        boolean commas = dice.percent(40);
        List<String> conditions = new ArrayList<>();
        StringBuilder from = new StringBuilder(stream(types.getFirst(), 0, driver));
        for (int i = 1; i < types.size(); i++) {
            String left = ALIASES.get(dice.between(0, i - 1));
            String right = ALIASES.get(i);
            String stream = stream(types.get(i), i, driver);
            if (commas) {
                from.append(", ").append(stream);
                conditions.add(correlation(dice, left, right));
            } else {
                from.append(dice.pick(" inner", " left outer", " left outer", " right outer", " full outer"))
                        .append(" join " + stream + " on " + equality(dice, left, right));
            }
        }
        List<String> prefixes = ALIASES.subList(0, types.size()).stream()
                .map(alias -> alias + ".")
                .toList();
        return new Source(from.toString(), prefixes, conditions, false);
    }

    /**
     * A condition between two streams, of the kinds that hash and range indexes serve and of some that none does.
     * Esper's index goes wrong on a reversed or negated range, so there are none.
     */
    static String correlation(Dice dice, String left, String right) {
        if (dice.percent(55)) {
            return equality(dice, left, right);
        }
        return dice.pick(
                        "L.n < R.n",
                        "L.n >= R.x",
                        "L.k = R.k and L.n > R.n",
                        "L.n between R.g and R.g + 2",
                        "L.n = R.w",
                        "L.k is R.k",
                        "L.n + 1 = R.n",
                        "(L.k = R.k or L.n = R.n)",
                        "L.n in (R.g, R.n)",
                        "L.k != R.k",
                        "L.x = R.n",
                        "R.n in (L.g : 4]")
                .replace("L.", left + ".")
                .replace("R.", right + ".");
    }

    private static String equality(Dice dice, String left, String right) {
        return dice.pick("L.k = R.k", "L.k = R.k", "R.g = L.g", "L.k = R.k and L.g = R.g")
                .replace("L.", left + ".")
                .replace("R.", right + ".");
    }

    private String stream(String type, int position, int driver) {
        boolean windowed = position != driver && type.matches("[ABC]");
        return type + new Expressions(dice, "").filter(10)
                + (windowed ? dice.oneOf(windows::common, windows::usual) : "")
                + " as " + ALIASES.get(position) + (position == driver ? " unidirectional" : "");
    }
}
