package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.cluster.Spool;
import dev.weir.differential.RandomScenarios;
import dev.weir.embed.CompileException;
import dev.weir.embed.Rules;
import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.SendsAndSteps;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import dev.weir.engine.StatementFailure;
import dev.weir.plan.Explain;
import dev.weir.plan.partition.Partitioning;
import dev.weir.plan.partition.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tries the analyzer's proofs: of random modules, those that it gives a key or several stages must put out a single
 * engine's rows. {@code -Dweir.flink.random} is how many to generate.
 */
class RandomRulesTest {
    private static final int COUNT = Integer.getInteger("weir.flink.random", 200);
    private static final long SEED = Long.getLong("weir.flink.seed", 11);

    @TestFactory
    List<DynamicTest> modules(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("random.scenario.yaml"), RandomScenarios.of(SEED, COUNT));
        List<DynamicTest> tests = Scenario.readAll(file).stream()
                .map(SendsAndSteps::of)
                .flatMap(Optional::stream)
                .flatMap(scenario -> test(scenario, folder).stream())
                .toList();
        assertThat(tests).as("modules that are spread").isNotEmpty();
        return tests;
    }

    /** The generator also writes rules that do not compile, or that fail. */
    private static Optional<DynamicTest> test(SendsAndSteps scenario, Path folder) {
        try {
            Rules rules = scenario.compile();
            if (!isSplit(Partitioning.of(rules.plan()).stages())) {
                return Optional.empty();
            }
            List<Spool.Item> input = scenario.input(rules);
            List<Result> expected = SingleEngine.run(rules, false, scenario.observed(), input);
            return Optional.of(dynamicTest(scenario.toString(), () -> {
                List<Result> actual = MiniFlink.run(rules, false, scenario.observed(), input, folder)
                        .results();
                assertThat(SingleEngine.texts(actual))
                        .as(() -> Explain.of(rules.plan()))
                        .containsExactlyInAnyOrderElementsOf(SingleEngine.texts(expected));
            }));
        } catch (CompileException | StatementFailure e) {
            return Optional.empty();
        }
    }

    private static boolean isSplit(List<Stage> stages) {
        return stages.size() > 1
                || stages.stream()
                        .flatMap(stage -> stage.inputs().values().stream())
                        .anyMatch(key -> !key.isEmpty());
    }
}
