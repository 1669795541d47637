package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;

/** One {@code match_recognize} statement. */
final class RowPatterns {
    private final Dice dice;
    private final List<String> measures = new ArrayList<>();
    private final List<String> definitions = new ArrayList<>();
    private final List<String> singles = new ArrayList<>();
    private int variables;

    RowPatterns(Dice dice) {
        this.dice = dice;
    }

    void write(Draft draft) {
        List<String> terms = new ArrayList<>();
        for (int i = dice.between(2, 3); i > 0; i--) {
            terms.add(term());
        }
        String window = dice.maybe(25, dice.pick("#length(3)", "#length(5)", "#time(" + dice.period() + ")"));
        String skip = " after match skip " + dice.pick("past last row", "to next row", "to current row");
        String interval = " interval " + dice.period() + dice.maybe(40, " or terminated");
        draft.observe("select * from A" + window + " match_recognize (" + dice.maybe(35, "partition by g ")
                + "measures " + Select.named(measures) + dice.maybe(20, " all matches") + dice.maybe(40, skip)
                + " pattern (" + String.join(" ", terms) + ")" + dice.maybe(15, interval)
                + " define " + String.join(", ", definitions) + ")");
    }

    private String term() {
        if (dice.percent(12)) {
            String left = variable("", false);
            singles.removeLast();
            return "(" + left + " | " + variable("", false) + ")";
        }
        if (dice.percent(8)) {
            return "(" + variable("", true) + " " + variable("", true) + ")" + dice.pick("+", "*", "{2}");
        }
        String quantifier =
                dice.maybe(50, dice.pick("+", "+", "*", "*", "?", "+?", "*?", "??", "{2}", "{1,2}", "{2,}", "{,2}"));
        return variable(quantifier, !quantifier.isEmpty() && !quantifier.startsWith("?"));
    }

    private String variable(String quantifier, boolean repeats) {
        String name = "V" + variables++;
        if (definitions.isEmpty() || dice.percent(85)) {
            definitions.add(name + " as " + definition(name));
        }
        if (repeats) {
            measures.add(
                    dice.pick("first(V.id)", "V[0].id", "V[1].id", "sum(V.id)").replace("V", name));
            measures.add(dice.pick("last(V.id)", "count(V.id)").replace("V", name));
        } else {
            measures.add(name + ".id");
            singles.add(name);
        }
        return name + quantifier;
    }

    private String definition(String name) {
        if (!singles.isEmpty() && dice.percent(25)) {
            return name + ".n" + dice.pick(" > ", " <= ", " != ") + dice.pick(singles) + ".n";
        }
        return dice.pick("V.n >= 2", "V.n < 3", "V.n > 3", "V.ok", "not V.ok", "V.n >= prev(V.n)", "V.n < prev(V.n, 2)")
                .replace("V", name);
    }
}
