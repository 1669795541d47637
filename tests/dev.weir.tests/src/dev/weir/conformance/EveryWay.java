package dev.weir.conformance;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs scenarios as they are, with a restart after each step, and without rewrites: the rows must not change. */
public final class EveryWay {
    private EveryWay() {}

    public static Stream<DynamicTest> testsOf(Path file) {
        return testsOf(file, 1);
    }

    /** Runs every scenario as it is, but only one in {@code stride} the other ways too, since restarts are slow. */
    static Stream<DynamicTest> testsOf(Path file, int stride) {
        List<Scenario> scenarios = Scenario.readAll(file);
        return IntStream.range(0, scenarios.size()).mapToObj(i -> test(scenarios.get(i), i % stride == 0));
    }

    private static DynamicTest test(Scenario scenario, boolean everyWay) {
        return dynamicTest(scenario.name(), () -> {
            run(scenario, true, false);
            if (everyWay) {
                run(scenario, true, true);
                run(scenario, false, false);
            }
        });
    }

    private static void run(Scenario scenario, boolean rewrites, boolean restarts) {
        ScenarioRunner.DEFAULT
                .withRewrites(rewrites)
                .withRestarts(restarts)
                .run(scenario)
                .failure()
                .ifPresent(failure -> {
                    String way = " (rewrites: " + rewrites + ", restarts: " + restarts + ")\n";
                    throw new AssertionError(scenario + way + failure.describe(), failure.cause());
                });
    }
}
