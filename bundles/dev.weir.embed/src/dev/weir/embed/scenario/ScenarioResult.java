package dev.weir.embed.scenario;

import dev.weir.api.Explanation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * How a scenario went.
 *
 * @param why by step, counted from 1, what became of its events in the statement that the runner was asked about
 */
public record ScenarioResult(
        Scenario scenario, Optional<Failure> failure, Duration elapsed, SortedMap<Integer, List<Explanation>> why) {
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
