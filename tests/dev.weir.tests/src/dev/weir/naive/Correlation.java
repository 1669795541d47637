package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;

/** A condition between the events called {@code a} and {@code b}. */
record Correlation(String epl, BiPredicate<Event, Event> test) {

    static Correlation random(Dice dice) {
        return dice.pick(List.of(
                new Correlation("b.k = a.k", Event::hasKeyOf),
                new Correlation("a.k is b.k", (a, b) -> Objects.equals(a.k(), b.k())),
                new Correlation("b.n > a.n", (a, b) -> b.isAbove(a)),
                new Correlation("a.k = b.k and a.n > b.n", (a, b) -> a.hasKeyOf(b) && a.isAbove(b)),
                new Correlation("(a.k = b.k or a.n > b.n)", (a, b) -> a.hasKeyOf(b) || a.isAbove(b))));
    }

    boolean holds(Event a, Event b) {
        return test.test(a, b);
    }
}
