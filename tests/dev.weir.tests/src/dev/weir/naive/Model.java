package dev.weir.naive;

import dev.weir.differential.Dice;
import dev.weir.differential.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Plays random events to random rules, and writes down the rules' own answers as scenarios. */
enum Model {
    SELECTS(SelectRule::single),
    JOINS(SelectRule::join),
    PREVIOUS(PreviousRule::random),
    SUBQUERIES(SubqueryRule::random),
    PATTERNS(PatternRule::random);

    /** Every period is a multiple of this, so no timer is due between two ticks. */
    private static final long TICK_MS = 500;

    private static final int STEPS = 30;

    private final Function<Dice, Rule> rules;

    Model(Function<Dice, Rule> rules) {
        this.rules = rules;
    }

    String scenarios(long firstSeed, int count) {
        return Trial.toYaml(LongStream.range(firstSeed, firstSeed + count)
                .mapToObj(this::scenario)
                .toList());
    }

    private Trial scenario(long seed) {
        Dice dice = new Dice(seed);
        Rule rule = rules.apply(dice);
        List<String> module = List.of(
                "create schema A(id int, k string, n int);",
                "create schema B(id int, k string, n int);",
                "@name('out') " + rule.epl() + ";");
        List<String> steps = new ArrayList<>();
        History history = new History(List.of(), 0);
        for (int id = 1; id <= STEPS; id++) {
            Output output = new Output();
            String step;
            if (dice.percent(25)) {
                for (int ticks = dice.between(1, 4); ticks > 0; ticks--) {
                    history = play(rule, history, history.at(history.nowMs() + TICK_MS), output);
                }
                step = "time: " + history.nowMs();
            } else {
                Event event = event(dice, id, history.nowMs());
                history = play(rule, history, history.plus(event), output);
                step = "send: %s, event: {id: %d, k: %s, 'n': %s}".formatted(event.type(), id, event.k(), event.n());
            }
            steps.add("{" + step + output.expectation() + "}");
        }
        return new Trial("seed " + seed + ": " + rule.epl(), module, List.of("out"), false, steps);
    }

    private static History play(Rule rule, History before, History after, Output output) {
        rule.step(before, after, output);
        return after;
    }

    private static Event event(Dice dice, int id, long nowMs) {
        return new Event(
                dice.pick("A", "A", "A", "B", "B"),
                id,
                dice.percent(10) ? null : dice.pick("a", "b", "c"),
                dice.percent(10) ? null : dice.between(0, 4),
                nowMs);
    }
}
