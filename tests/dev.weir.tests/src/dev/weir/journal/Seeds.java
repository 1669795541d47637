package dev.weir.journal;

import java.io.IOException;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Repeats a trial with fixed seeds, and names the one that fails. {@code -Dweir.seeds=N} runs more of them. */
final class Seeds {
    private static final int COUNT = Integer.getInteger("weir.seeds", 150);

    interface Trial {
        void run(RandomGenerator random) throws IOException;
    }

    private Seeds() {}

    static void forEachSeed(Trial trial) {
        for (int seed = 0; seed < COUNT; seed++) {
            try {
                trial.run(new SplittableRandom(seed));
            } catch (IOException | RuntimeException | AssertionError e) {
                throw new AssertionError("With seed " + seed, e);
            }
        }
    }
}
