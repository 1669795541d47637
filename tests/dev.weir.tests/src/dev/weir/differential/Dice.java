package dev.weir.differential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** The generator's only source of chance, so that a seed always gives the same scenario. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        // Neighbouring seeds start java.util.Random on nearly the same values.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** A number from {@code low} to {@code high}, both included. */
    public int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public String pick(String... choices) {
        return pick(List.of(choices));
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Like {@link #pick}, but builds only the chosen text, so that choices may recurse. */
    @SafeVarargs
    final String oneOf(Supplier<String>... choices) {
        return choices[random.nextInt(choices.length)].get();
    }

    /** The text, or nothing. */
    String maybe(int chance, String text) {
        return percent(chance) ? text : "";
    }

    /** From {@code least} to {@code most} different choices. */
    List<String> some(int least, int most, List<String> choices) {
        List<String> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(between(least, most), shuffled.size()));
    }

    /** A time period that the clock steps of a {@link Script} often hit exactly. */
    String period() {
        return pick("1 sec", "2 sec", "2 sec", "3 sec", "1500 msec", "4 sec");
    }
}
