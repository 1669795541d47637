package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One event pattern. Filters may refer to any tag that is sure to be bound by then. */
final class Patterns {
    private final Dice dice;
    private final List<String> prefixes = new ArrayList<>();
    private final List<String> bound = new ArrayList<>();
    private int tags;
    private boolean repeated;
    private boolean restarted;

    Patterns(Dice dice) {
        this.dice = dice;
    }

    void write(Draft draft) {
        Source source = source();
        Select select = dice.percent(88) ? new Select(dice, source, Select.Shape.PLAIN) : new Select(dice, source);
        draft.observe(select.toString());
    }

    Source source() {
        String pattern = dice.oneOf(
                () -> "every " + tagged() + " -> " + term(1),
                () -> "every " + tagged() + " -> " + term(2),
                () -> "every " + tagged() + dice.pick(" -> ", " -> ", " -[2]> ") + term(1) + " -> " + term(0),
                () -> every(() -> term(2)),
                () -> every(() -> "(" + tagged() + " -> " + term(1) + ")"),
                () -> "every-distinct(t0." + dice.pick("k", "g, t0.k") + dice.maybe(50, ", " + dice.period()) + ") "
                        + tagged() + dice.oneOf(() -> "", () -> " -> " + term(1)),
                () -> tagged() + " -> " + term(2));
        String option = dice.maybe(6, dice.pick("@SuppressOverlappingMatches ", "@DiscardPartialsOnMatch "));
        return new Source("pattern " + option + "[" + pattern + "]", List.copyOf(prefixes), List.of(), false);
    }

    private String term(int depth) {
        if (depth == 0) {
            return tagged();
        }
        int below = depth - 1;
        return "("
                + dice.oneOf(
                        () -> term(below) + " -> " + term(below),
                        () -> unbound(below) + " and " + unbound(below),
                        () -> unbound(below) + " or " + unbound(below),
                        () -> unbound(below) + " and not " + filter(),
                        () -> timer() + " and not " + filter() + " -> " + term(below),
                        () -> unbound(below) + " or " + timer(),
                        () -> term(below) + " where timer:within(" + dice.period() + ")",
                        () -> "(" + every(() -> term(below)) + ")" + guard(),
                        () -> every(() -> term(below)),
                        () -> repeat(below),
                        () -> repeat(0),
                        () -> tagged())
                + ")";
    }

    /** Leaves out an {@code every} inside another, which would double the open matches with each event. */
    private String every(Supplier<String> body) {
        if (restarted) {
            return body.get();
        }
        restarted = true;
        String every = "every " + body.get();
        restarted = false;
        return every;
    }

    private String guard() {
        return dice.pick(
                " where timer:within(" + dice.period() + ")",
                " where timer:withinmax(" + dice.period() + ", " + dice.between(1, 3) + ")",
                bound.isEmpty() ? "" : " while (" + bound.getLast() + ".n < 4)");
    }

    private String repeat(int depth) {
        if (repeated) {
            return tagged();
        }
        repeated = true;
        String body = unbound(depth);
        repeated = false;
        if (dice.percent(35)) {
            return "[" + dice.between(2, 3) + "] " + body;
        }
        return dice.pick("", "", "[1:] ", "[2:3] ", "[:2] ", "[2] ") + body + " until "
                + dice.oneOf(this::timer, this::filter, () -> unbound(0));
    }

    /** A term whose tags later filters do not use. */
    private String unbound(int depth) {
        int known = bound.size();
        String term = term(depth);
        bound.subList(known, bound.size()).clear();
        return term;
    }

    private String tagged() {
        String tag = "t" + tags++;
        String atom = tag + "=" + filter();
        prefixes.addAll(repeated ? List.of(tag + "[0].", tag + "[1].", tag + "[2].") : List.of(tag + "."));
        bound.add(tag);
        return atom;
    }

    private String filter() {
        String type = tags <= 1 && bound.isEmpty() ? "A" : dice.pick("A", "B", "B", "B", "C");
        if (!bound.isEmpty() && dice.percent(45)) {
            String earlier = dice.pick(bound);
            return type + "("
                    + dice.pick("k = T.k", "g = T.g", "n > T.n", "g = T.g, n <= T.n", "k != T.k")
                            .replace("T", earlier) + ")";
        }
        return type + new Expressions(dice, "").filter(20);
    }

    private String timer() {
        return dice.percent(90) ? "timer:interval(" + dice.period() + ")" : "timer:at(*, *, *, *, *, */3)";
    }
}
