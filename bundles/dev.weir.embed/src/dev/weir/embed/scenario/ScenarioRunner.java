package dev.weir.embed.scenario;

import dev.weir.embed.RulesBuilder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs scenarios, each on a fresh session. Whatever a scenario throws becomes its failure. Immutable. */
public final class ScenarioRunner {
    public static final ScenarioRunner DEFAULT = new ScenarioRunner(false, rules -> {}, null);

    private final boolean restarts;
    private final Consumer<RulesBuilder> setUp;
    private final @Nullable String traced;

    private ScenarioRunner(boolean restarts, Consumer<RulesBuilder> setUp, @Nullable String traced) {
        this.restarts = restarts;
        this.setUp = setUp;
        this.traced = traced;
    }

    /** Whether the state is saved and restored into a new engine after every step. */
    public ScenarioRunner withRestarts(boolean enabled) {
        return new ScenarioRunner(enabled, setUp, traced);
    }

    /** Whether the engine uses its fused operators, as it does by default. */
    public ScenarioRunner withRewrites(boolean enabled) {
        return withSetUp(rules -> rules.rewrites(enabled));
    }

    /** Adds to each scenario's rules before they are compiled, such as a program's event classes. */
    public ScenarioRunner withSetUp(Consumer<RulesBuilder> more) {
        return new ScenarioRunner(restarts, setUp.andThen(more), traced);
    }

    /** Asks why this statement fires or does not, in each scenario that has it. See {@link ScenarioResult#why()}. */
    public ScenarioRunner withWhy(String statement) {
        return new ScenarioRunner(restarts, setUp, statement);
    }

    public ScenarioResult run(Scenario scenario) {
        long startNs = System.nanoTime();
        Tracing tracing = new Tracing(traced);
        Optional<Failure> failure = new ScenarioRun(scenario, restarts, setUp, tracing).play();
        return new ScenarioResult(scenario, failure, Duration.ofNanos(System.nanoTime() - startNs), tracing.byStep());
    }

    /** Runs every scenario of a file. */
    public List<ScenarioResult> run(Path file) {
        return Scenario.readAll(file).stream().map(this::run).toList();
    }
}
