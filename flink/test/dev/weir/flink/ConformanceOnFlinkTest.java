package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.embed.Rules;
import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.SendsAndSteps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The conformance scenarios that are made of sends and clock steps, on the mini-cluster at parallelism 3. It takes a
 * seeded sample, unless {@code -Dweir.flink.scenarios} is {@code all} or another count.
 */
class ConformanceOnFlinkTest {
    private static final String COUNT = System.getProperty("weir.flink.scenarios", "60");
    private static final String ONLY = System.getProperty("weir.flink.only", ".*");
    private static final long SEED = Long.getLong("weir.flink.seed", 11);

    @TestFactory
    Stream<DynamicTest> scenarios(@TempDir Path folder) throws IOException {
        List<Scenario> all = readAll(Path.of(System.getProperty("weir.root"), "tests", "conformance"));
        Collections.shuffle(all, new Random(SEED));
        return all.stream()
                .map(SendsAndSteps::of)
                .flatMap(Optional::stream)
                .filter(scenario -> scenario.toString().matches(ONLY))
                .limit(COUNT.equals("all") ? Long.MAX_VALUE : Long.parseLong(COUNT))
                .map(scenario -> dynamicTest(scenario.toString(), () -> play(scenario, folder)));
    }

    private static List<Scenario> readAll(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return new ArrayList<>(files.filter(file -> file.toString().endsWith(".scenario.yaml"))
                    .sorted()
                    .flatMap(file -> Scenario.readAll(file).stream())
                    .toList());
        }
    }

    private static void play(SendsAndSteps scenario, Path folder) throws Exception {
        Rules rules = scenario.compile();

        MiniFlink.Outcome outcome = MiniFlink.run(rules, false, scenario.observed(), scenario.input(rules), folder);

        assertThat(scenario.firstDifference(outcome.results()))
                .as("%s", scenario)
                .isEmpty();
    }
}
