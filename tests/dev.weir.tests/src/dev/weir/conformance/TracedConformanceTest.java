package dev.weir.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.api.Explanation;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.engine.Transcript;
import dev.weir.ide.Corpus;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Tracing changes no row of any conformance scenario, and leaves no event that a statement reads unexplained. */
class TracedConformanceTest {
    @TestFactory
    List<DynamicTest> scenarios() {
        List<DynamicTest> tests = new ArrayList<>();
        for (Map<?, ?> scenario : Corpus.conformanceScenarios()) {
            if (scenario.get("steps") instanceof List<?> steps) {
                tests.add(dynamicTest(
                        (String) scenario.get("scenario"),
                        () -> compare(Rules.compile((String) scenario.get("epl")), steps)));
            }
        }
        assertThat(tests).hasSizeGreaterThan(500);
        return tests;
    }

    private static void compare(Rules rules, List<?> steps) {
        try (Session plain = rules.startAt(0);
                Session traced = rules.startAt(0)) {
            List<String> expected = record(plain);
            List<String> actual = record(traced);
            for (Object step : steps) {
                rules.plan().statements().forEach(statement -> traced.trace(statement.name(), 1000));
                perform((Map<?, ?>) step, plain);
                perform((Map<?, ?>) step, traced);
                assertThat(actual).as("rows after %s", step).isEqualTo(expected);
                if (((Map<?, ?>) step).get("send") instanceof String type) {
                    rules.plan().statements().forEach(statement -> assertExplained(type, statement, traced));
                }
            }
        }
    }

    private static void assertExplained(String type, Statement statement, Session traced) {
        List<Explanation> explanations = traced.why(statement.name());
        assertThat(explanations)
                .allSatisfy(explanation ->
                        assertThat(explanation.reason()).isNotBlank().doesNotContain("an error"));
        if (Nodes.find(statement, Source.Events.class).stream()
                .anyMatch(events -> events.type().name().equals(type))) {
            assertThat(explanations)
                    .as("what %s did with the %s", statement.name(), type)
                    .anyMatch(explanation -> explanation.event().startsWith(type + "("));
        }
    }

    private static void perform(Map<?, ?> step, Session session) {
        if (step.get("send") instanceof String type) {
            session.send(type, step.containsKey("event") ? step.get("event") : Map.of());
        } else if (step.get("time") instanceof Number time) {
            session.advanceTo(time.longValue());
        } else {
            session.query((String) step.get("query"));
        }
    }

    private static List<String> record(Session session) {
        List<String> rows = new ArrayList<>();
        for (Statement statement : session.rules().plan().statements()) {
            session.listen(statement.name(), new Transcript(statement.name(), rows));
        }
        return rows;
    }
}
