package dev.weir.embed.scenario;

import dev.weir.embed.RulesBuilder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs scenarios, each on a fresh session. Whatever a scenario throws becomes its failure. Immutable.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> rules() {
 *     return Scenario.readAll(Path.of("alerts.scenario.yaml")).stream()
 *             .map(scenario -> dynamicTest(scenario.name(), () -> ScenarioRunner.DEFAULT.run(scenario).assertPassed()));
 * }
 * }</pre>
 */
public final class ScenarioRunner {
    public static final ScenarioRunner DEFAULT = new ScenarioRunner(false, rules -> {});

    private final boolean restarts;
    private final Consumer<RulesBuilder> setUp;

    private ScenarioRunner(boolean restarts, Consumer<RulesBuilder> setUp) {
        this.restarts = restarts;
        this.setUp = setUp;
    }

    /** Whether the state is saved and restored into a new engine after every step. */
    public ScenarioRunner withRestarts(boolean enabled) {
        return new ScenarioRunner(enabled, setUp);
    }

    /** Whether the engine uses its fused operators, as it does by default. */
    public ScenarioRunner withRewrites(boolean enabled) {
        return withSetUp(rules -> rules.rewrites(enabled));
    }

    /** Adds to each scenario's rules before they are compiled, such as a program's event classes. */
    public ScenarioRunner withSetUp(Consumer<RulesBuilder> more) {
        return new ScenarioRunner(restarts, setUp.andThen(more));
    }

    public ScenarioResult run(Scenario scenario) {
        long startNs = System.nanoTime();
        Optional<Failure> failure = new ScenarioRun(scenario, restarts, setUp).play();
        return new ScenarioResult(scenario, failure, Duration.ofNanos(System.nanoTime() - startNs));
    }

    /** Runs every scenario of a file. */
    public List<ScenarioResult> run(Path file) {
        return Scenario.readAll(file).stream().map(this::run).toList();
    }
}
