package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A test of one event, in three-valued logic.
 *
 * @param template the EPL, with {@code $} where the stream's prefix goes
 */
record Condition(String template, Function<Event, Truth> test) {
    /** In this order {@code and} is the lesser of two values and {@code or} the greater. */
    enum Truth {
        FALSE,
        UNKNOWN,
        TRUE
    }

    static final Condition ALWAYS = new Condition("true", event -> Truth.TRUE);

    static Condition random(Dice dice, int depth) {
        if (depth == 0) {
            return comparison(dice);
        }
        Condition left = random(dice, dice.between(0, depth - 1));
        Condition right = random(dice, dice.between(0, depth - 1));
        return dice.pick(List.of(
                new Condition(
                        "(" + left.template + " and " + right.template + ")",
                        event -> Truth.values()[Math.min(left.rank(event), right.rank(event))]),
                new Condition(
                        "(" + left.template + " or " + right.template + ")",
                        event -> Truth.values()[Math.max(left.rank(event), right.rank(event))]),
                new Condition("not (" + left.template + ")", event -> Truth.values()[2 - left.rank(event)])));
    }

    /** Most often {@link #ALWAYS}. */
    static Condition occasional(Dice dice) {
        return dice.percent(35) ? random(dice, dice.between(0, 2)) : ALWAYS;
    }

    String epl(String prefix) {
        return template.replace("$", prefix);
    }

    boolean holds(Event event) {
        return test.apply(event) == Truth.TRUE;
    }

    private int rank(Event event) {
        return test.apply(event).ordinal();
    }

    private static Condition comparison(Dice dice) {
        int bound = dice.between(1, 3);
        String key = dice.pick("a", "b");
        return dice.pick(List.of(
                onNumber("$n > " + bound, n -> n > bound),
                onNumber("$n <= " + bound, n -> n <= bound),
                onNumber("$n != " + bound, n -> n != bound),
                onNumber("$n in (0, " + bound + ")", n -> n == 0 || n == bound),
                // Unlike a comparison, a range test of null is false.
                new Condition(
                        "$n in [1 : " + (bound + 1) + ")",
                        event -> truth(event.n() != null && event.n() >= 1 && event.n() <= bound)),
                onNumber("$n * 2 - 1 > " + bound, n -> n * 2 - 1 > bound),
                new Condition("$k = '" + key + "'", event -> truth(event.k() == null ? null : key.equals(event.k()))),
                new Condition("$k is not null", event -> truth(event.k() != null))));
    }

    private static Condition onNumber(String template, IntPredicate test) {
        return new Condition(template, event -> truth(event.n() == null ? null : test.test(event.n())));
    }

    private static Truth truth(@Nullable Boolean value) {
        if (value == null) {
            return Truth.UNKNOWN;
        }
        return value ? Truth.TRUE : Truth.FALSE;
    }
}
