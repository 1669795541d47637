package dev.weir.embed.scenario;

import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import example.shop.Purchase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioRunnerTest {
    private static final String BATCHES = """
            scenario: batches
            epl: |
              create schema Tick(n int, x double);
              @name('out') select n, x from Tick#length_batch(2);
            observe: [out]
            steps:
            - {send: Tick, event: {n: 1, x: 1}}
            """;

    @TempDir
    Path folder;

    private List<ScenarioResult> run(String yaml) {
        return ScenarioRunner.DEFAULT.withRestarts(true).run(write(folder, "a.scenario.yaml", yaml));
    }

    private String report(String yaml) {
        return run(yaml).getFirst().failure().map(Failure::describe).orElse("passed");
    }

    private static String expecting(String rows) {
        return BATCHES + "- {send: Tick, event: {n: 2, x: .nan}, expect: {out: {insert: " + rows + "}}}\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{n: 1, x: 1.0}, {n: 2, x: .nan}]           | passed
            [{n: 2, x: .nan}, {n: 1, x: 1.0000000001}]  | passed
            [{n: 1, x: 1.00000001}, {n: 2, x: .nan}]    | is 1.0, not 1.00000001
            [{n: 1, x: 1}, {n: 2, x: .nan}]             | A whole number never matches
            [{n: 1.0, x: 1.0}, {n: 2, x: .nan}]         | A whole number never matches
            [{n: 1}, {n: 2, x: .nan}]                   | lacks the column
            [{n: 1, x: 1.0, y: null}, {n: 2, x: .nan}]  | There is no column
            [{n: 1, x: 1.0}, {n: 1, x: 1.0}]            | + {
            [{n: 1, x: 1.0}]                            | + {
            []                                          | no rows
            """)
    void rowsAreComparedExactlyAsAMultiset(String rows, String outcome) {
        assertThat(report(expecting(rows))).contains(outcome);
    }

    @Test
    void orderCountsWhenAskedFor() {
        assertThat(report(expecting("[{n: 2, x: .nan}, {n: 1, x: 1.0}]") + "ordered: true"))
                .contains("another order");
    }

    @Test
    void aFailureShowsTheStepAndBothLists() {
        ScenarioResult result =
                run(expecting("[{n: 1, x: 1.0}, {n: 3, x: .nan}]")).getFirst();
        Failure failure = result.failure().orElseThrow();

        assertThat(failure.describe()).isEqualTo("""
                step 2, line 8: {send: Tick, event: {'n': 2, x: .nan}}
                out insert:
                  expected   {'n': 1, x: 1.0}
                           - {'n': 3, x: .nan}
                  actual     {'n': 1, x: 1.0}
                           + {'n': 2, x: .nan}
                  'n' is 2, not 3.""");
        assertThat(failure.mismatches().getFirst().unexpected()).containsExactly(Map.of("n", 2L, "x", Double.NaN));
        assertThatThrownBy(result::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("batches");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            - {send: Tick}                                | + {
            - {send: Tock}                                | Did you mean 'Tick'?
            - {send: Tick, event: {m: 1}}                 | Tick has no property 'm'
            - {send: Tick, event: {n: 1.5}}               | 1.5
            - {time: -1}                                  | cannot go back
            - {time: soon}                                | 'time' must be
            - {time: 1, send: Tick}                       | A step is one of
            - {time: 1, expcet: {}}                       | Did you mean 'expect'?
            - {time: 1, expect: {other: {insert: [{}]}}}  | Add it to 'observe'
            - {query: 'select * from Nowhere', rows: []}  | Nowhere
            obsreve: [out]                                | Did you mean 'observe'?
            steps: []                                     | occurs twice
            - {time: 1                                    | not valid YAML
            - &loop {send: Tick, event: {n: *loop}}       | nested too deeply
            """)
    void aMistakeInTheScenarioIsNamed(String lastLine, String complaint) {
        assertThat(report(BATCHES + lastLine + "\n")).contains(complaint).doesNotContain("Internal error");
    }

    @Test
    void anErrorInTheRulesHasItsPlaceInTheFile() {
        assertThat(report(BATCHES.replace("select n, x", "select n, y"))).contains("a.scenario.yaml:4:26: error ");
    }

    @Test
    void rejectedMeansThatTheRulesMustNotCompile() {
        assertThat(report("{scenario: a, epl: 'select * from Nowhere', rejected: true}"))
                .isEqualTo("passed");
        assertThat(report("{scenario: a, epl: 'create schema A()', rejected: true}"))
                .contains("The rules compile");
    }

    @Test
    void oneBadScenarioDoesNotStopTheRest() {
        List<ScenarioResult> results = run(
                "epl: nameless\n---\n" + BATCHES + "---\n" + BATCHES + "---\n" + BATCHES.replace("batches", "more"));

        assertThat(results).extracting(ScenarioResult::passed).containsExactly(false, true, false, true);
        assertThat(results).extracting(result -> result.scenario().line()).containsExactly(1, 3, 11, 19);
    }

    @Test
    void aFileWithNoScenarioFails() {
        assertThat(report("# nothing yet\n")).contains("holds no scenario");
    }

    @Test
    void aScenarioMayNameAModuleOfItsProjectAndBindParameters() {
        write(folder, "shop.epn", "network Shop");
        write(folder, "shop.epl", """
                create schema Sale(item string, amount double);
                @name('big') select item from Sale(amount > ?:least and item in (?:items));""");
        Path file = write(folder, "tests/deep/a.scenario.yaml", """
                scenario: big sales
                module: shop.epl
                params: {least: 10, items: [tea, jam]}
                steps:
                - {send: Sale, event: {item: tea, amount: 10}}
                - {send: Sale, event: {item: salt, amount: 11}}
                - {send: Sale, event: {item: tea, amount: 11}, expect: {big: {insert: [{item: tea}]}}}
                """);

        ScenarioRunner.DEFAULT.withRewrites(false).run(file).getFirst().assertPassed();
    }

    @Test
    void aProgramAddsItsEventClasses() {
        Path file = write(folder, "a.scenario.yaml", """
                scenario: orders
                epl: "@name('out') select size, o.isFrom('ann') as ann from Purchase o"
                steps:
                - {send: Purchase, event: {customer: ann, size: LARGE}, expect: {out: {insert: [{size: LARGE, ann: true}]}}}
                """);

        ScenarioRunner.DEFAULT
                .withSetUp(rules -> rules.eventType(Purchase.class))
                .run(file)
                .getFirst()
                .assertPassed();
    }
}
