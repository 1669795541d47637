package dev.weir.embed.scenario;

import java.time.Duration;
import java.util.Optional;

/** How a scenario went. */
public record ScenarioResult(Scenario scenario, Optional<Failure> failure, Duration elapsed) {
    public boolean passed() {
        return failure.isEmpty();
    }

    /** @throws AssertionError with the report, if the scenario failed; any test framework shows that as a failure */
    public void assertPassed() {
        if (failure.isPresent()) {
            throw new AssertionError(
                    scenario + "\n" + failure.get().describe(), failure.get().cause());
        }
    }
}
