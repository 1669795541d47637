package dev.weir.naive;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.weir.conformance.EveryWay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The engine agrees with the naive model on random statements and events. For a longer or different run, set {@code
 * weir.model.cases} and {@code weir.model.seed}. A failure names its seed, statement and step.
 */
class NaiveModelTest {
    private static final long FIRST_SEED = Long.getLong("weir.model.seed", 0);
    private static final int CASES = Integer.getInteger("weir.model.cases", 30);

    @TestFactory
    List<DynamicContainer> theEngineAgrees(@TempDir Path folder) throws IOException {
        List<DynamicContainer> models = new ArrayList<>();
        for (Model model : Model.values()) {
            Path file = Files.writeString(folder.resolve(model + ".scenario.yaml"), model.scenarios(FIRST_SEED, CASES));
            models.add(dynamicContainer(model.name(), EveryWay.testsOf(file)));
        }
        return models;
    }
}
