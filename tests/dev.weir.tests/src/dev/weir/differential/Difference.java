package dev.weir.differential;

import dev.weir.embed.scenario.Failure;
import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A recorded scenario in which Weir does not do what Esper did. */
record Difference(Trial trial, Kind kind, int step) {
    enum Kind {
        ONLY_WEIR_ACCEPTS,
        ONLY_ESPER_ACCEPTS,
        OTHER_ROWS
    }

    static List<Difference> findIn(Path recorded) throws IOException {
        String[] documents = Files.readString(recorded).split("(?m)^---\n");
        List<Scenario> scenarios = Scenario.readAll(recorded);
        List<Difference> differences = new ArrayList<>();
        for (int i = 0; i < scenarios.size(); i++) {
            Scenario scenario = scenarios.get(i);
            String document = documents[i];
            ScenarioRunner.DEFAULT
                    .run(scenario)
                    .failure()
                    .map(failure -> of(scenario.name(), document, failure))
                    .ifPresent(differences::add);
        }
        return differences;
    }

    private static Difference of(String name, String document, Failure failure) {
        Kind unplayed = document.contains("\nrejected: true") ? Kind.ONLY_WEIR_ACCEPTS : Kind.ONLY_ESPER_ACCEPTS;
        return new Difference(
                Trial.parse(name, document), failure.step() > 0 ? Kind.OTHER_ROWS : unplayed, failure.step());
    }

    /** The scenario without the steps after the first that differs. */
    Trial cutShort() {
        return trial.withSteps(trial.steps().subList(0, step));
    }
}
