package dev.weir.differential;

import java.util.Arrays;
import java.util.stream.Collectors;

/** The generator's scenarios, for tests outside its package. They expect no rows. */
public final class RandomScenarios {
    private RandomScenarios() {}

    /** The text of a scenario file, with about so many scenarios from all the families. */
    public static String of(long seed, int count) {
        return Arrays.stream(Family.values())
                .flatMap(family -> family.trials(seed, count).stream())
                .map(Trial::toYaml)
                .collect(Collectors.joining("---\n"));
    }
}
