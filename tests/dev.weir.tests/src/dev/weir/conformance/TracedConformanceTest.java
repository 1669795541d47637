package dev.weir.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Tracing changes no row of any conformance scenario, and leaves no event that a statement reads unexplained. */
class TracedConformanceTest {
    @TestFactory
    List<DynamicTest> scenarios() throws IOException {
        Path root = Path.of(System.getProperty("weir.root"), "tests", "conformance");
        List<DynamicTest> tests = new ArrayList<>();
        for (String folder : List.of("core", "relational", "field", "extended")) {
            try (Stream<Path> files = Files.list(root.resolve(folder))) {
                for (Path file : files.sorted().toList()) {
                    var yaml = new Load(
                            LoadSettings.builder().setSchema(new CoreSchema()).build());
                    for (Object document : yaml.loadAllFromString(Files.readString(file))) {
                        if (document instanceof Map<?, ?> scenario && scenario.get("steps") instanceof List<?> steps) {
                            tests.add(dynamicTest(
                                    (String) scenario.get("scenario"),
                                    () -> compare(Rules.compile((String) scenario.get("epl")), steps)));
                        }
                    }
                }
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
            session.listen(statement.name(), new RowListener() {
                @Override
                public void onInsert(Row row) {
                    rows.add(statement.name() + " + " + row);
                }

                @Override
                public void onRemove(Row row) {
                    rows.add(statement.name() + " - " + row);
                }
            });
        }
        return rows;
    }
}
