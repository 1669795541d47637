package dev.weir.embed.junit;

import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioRunner;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Makes a test of each scenario.
 *
 * <pre>{@code
 * @TestFactory
 * List<DynamicNode> rules() {
 *     return ScenarioTests.in("src/test/scenarios");
 * }
 * }</pre>
 */
public final class ScenarioTests {
    private ScenarioTests() {}

    /**
     * The scenarios of a file, or of every {@code *.scenario.yaml} file under a folder.
     *
     * @throws IllegalArgumentException if there are none, so that a wrong path cannot pass
     */
    public static List<DynamicNode> in(String path) {
        return in(Path.of(path), ScenarioRunner.DEFAULT);
    }

    /** The same, with a runner that adds the program's event classes, say, or restarts after each step. */
    public static List<DynamicNode> in(Path path, ScenarioRunner runner) {
        List<Path> files = Scenario.filesIn(path);
        if (files.isEmpty()) {
            throw new IllegalArgumentException("There is no *.scenario.yaml file in " + path.toAbsolutePath() + ".");
        }
        return files.stream().map(file -> testsOf(file, runner)).toList();
    }

    /** The nodes do not name their file as their source, because Surefire 3.5.3 would then pass over their failures. */
    private static DynamicNode testsOf(Path file, ScenarioRunner runner) {
        return DynamicContainer.dynamicContainer(
                String.valueOf(file.getFileName()),
                Scenario.readAll(file).stream()
                        .map(scenario -> DynamicTest.dynamicTest(
                                scenario.name(), () -> runner.run(scenario).assertPassed())));
    }
}
