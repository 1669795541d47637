package com.example;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.weir.embed.junit.ScenarioTests;
import dev.weir.embed.scenario.ScenarioRunner;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class AlertsTest {
    @TestFactory
    List<DynamicNode> rules() {
        return ScenarioTests.in(
                Path.of("src/test/scenarios"),
                ScenarioRunner.DEFAULT.withRestarts(true).withSetUp(rules -> rules.eventType(Alerts.Tick.class)));
    }

    @Test
    void aWrongPathDoesNotPass() {
        var refusal = assertThrows(IllegalArgumentException.class, () -> ScenarioTests.in("src/test/senarios"));
        assertTrue(refusal.getMessage().contains("senarios"));
    }
}
