package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A data window, as a function from all the events so far and the time to the events that it holds. */
record Window(String epl, BiFunction<List<Event>, Long, List<Event>> contents) {

    static Window any(Dice dice) {
        return dice.pick(List.of(untimed(dice), untimed(dice), time(dice), lengthBatch(dice), timeBatch(dice)));
    }

    static Window untimed(Dice dice) {
        int size = dice.between(1, 4);
        return dice.pick(List.of(
                length(dice),
                length(dice),
                new Window("#keepall", (all, nowMs) -> all),
                new Window("#firstlength(" + size + ")", (all, nowMs) -> all.subList(0, Math.min(size, all.size()))),
                new Window("#unique(k)", (all, nowMs) -> keep(all, event -> laterWithKey(all, event) == 0)),
                new Window(
                        "#groupwin(k)#length(" + size + ")",
                        (all, nowMs) -> keep(all, event -> laterWithKey(all, event) < size))));
    }

    static Window length(Dice dice) {
        int size = dice.between(1, 4);
        return new Window(
                "#length(" + size + ")", (all, nowMs) -> all.subList(Math.max(0, all.size() - size), all.size()));
    }

    static Window time(Dice dice) {
        long periodMs = 500L * dice.between(1, 6);
        return new Window(
                "#time(" + periodMs + " msec)",
                (all, nowMs) -> keep(all, event -> nowMs - event.arrivedMs() < periodMs));
    }

    /** Seen from downstream, a batch window holds the last batch that it completed. */
    private static Window lengthBatch(Dice dice) {
        int size = dice.between(1, 4);
        return new Window("#length_batch(" + size + ")", (all, nowMs) -> {
            int end = all.size() / size * size;
            return all.subList(Math.max(0, end - size), end);
        });
    }

    private static Window timeBatch(Dice dice) {
        long periodMs = 500L * dice.between(1, 4);
        return new Window(
                "#time_batch(" + periodMs + " msec, 0L)",
                (all, nowMs) -> keep(all, event -> event.arrivedMs() / periodMs == nowMs / periodMs - 1));
    }

    private static long laterWithKey(List<Event> all, Event event) {
        return all.stream()
                .filter(other -> other.id() > event.id() && Objects.equals(other.k(), event.k()))
                .count();
    }

    private static List<Event> keep(List<Event> events, Predicate<Event> test) {
        return events.stream().filter(test).toList();
    }
}
