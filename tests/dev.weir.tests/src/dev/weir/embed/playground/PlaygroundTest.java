package dev.weir.embed.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.embed.scenario.ScenarioResult;
import dev.weir.embed.scenario.ScenarioRunner;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaygroundTest {
    private static final String RULES = """
            create schema Tick(symbol string, price double, time long);
            @name('recent') select irstream symbol, sum(price) as total from Tick#time(10 sec);
            @name('pairs') select count(*) as n from Tick#length_batch(2);
            """;

    @TempDir
    Path folder;

    @Test
    void eachStepHasItsRowsAndWhatTheWindowHolds() {
        Run run = play("recent", "Tick {symbol: A, price: 1}\n+6 sec\nTick {symbol: 7, price: 2}\n// Later\n+0.1 min");

        assertThat(run.steps()).extracting(Run.Step::timeMs).containsExactly(0L, 6_000L, 6_000L, 12_000L);
        assertThat(run.steps()).extracting(Run.Step::heldCount).containsExactly(1, 1, 2, 1);
        assertThat(run.steps().get(2).inserted()).containsExactly(Map.of("symbol", "7", "total", 3.0));
        assertThat(run.steps().get(3).removed()).containsExactly(Map.of("symbol", "A", "total", 2.0));
    }

    @Test
    void aBatchHoldsEventsBeforeItPutsOutAnything() {
        Run.Step step = play("pairs", "Tick {symbol: A}").steps().getFirst();

        assertThat(step.inserted()).isEmpty();
        assertThat(step.why()).extracting("stage").containsExactly("batch");
        assertThat(step.held()).singleElement().extracting("symbol").isEqualTo("A");
    }

    @Test
    void aFileDrivesTheClockFromItsFirstEvent() throws IOException {
        Path file = TestFiles.write(
                folder, "ticks.csv", "symbol,price,time\nA,1,2026-01-01T09:00:00Z\nB,2,2026-01-01T09:00:30Z\n");
        String line = ScriptLines.file(playground(RULES).eventTypes().getFirst(), file, folder);

        assertThat(line).isEqualTo("Tick from \"ticks.csv\" by time");
        assertThat(play("recent", line).steps()).extracting(Run.Step::timeMs).containsExactly(0L, 30_000L, 30_000L);
    }

    @Test
    void aLongFileIsCutShort() throws IOException {
        TestFiles.write(folder, "ticks.jsonl", "{\"symbol\": \"A\"}\n".repeat(5_000));

        Run run = play("pairs", "Tick from \"ticks.jsonl\"");

        assertThat(run.cutShort()).isTrue();
        assertThat(run.steps()).hasSize(1_000);
    }

    @Test
    void aSavedRunPassesAsAScenarioAndFailsOnceTheRuleChanges() throws IOException {
        String rules =
                RULES + "@name('dear: one') select symbol, price * 2 as twice from Tick(price > ?:limit:double);";
        String script = "?limit = 0.5\n"
                + ScriptLines.event(playground(RULES).eventTypes().getFirst())
                + "\n+1 h\nTick {symbol: \"it's: no\", price: 3}";
        Run run = playground(rules).play(rules.length(), script);
        Path scenario = TestFiles.write(folder, "dear.scenario.yaml", run.toScenario("ticks.epl"));

        TestFiles.write(folder, "ticks.epl", rules);
        ScenarioRunner.DEFAULT.run(scenario).getFirst().assertPassed();
        TestFiles.write(folder, "ticks.epl", rules.replace("* 2", "* 3"));
        assertThat(ScenarioRunner.DEFAULT.run(scenario))
                .extracting(ScenarioResult::passed)
                .isEqualTo(List.of(false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Tock {price: 1}      | There is no event type 'Tock'.
            Tick {prize: 1}      | Tick has no property 'prize'.
            Tick {price: dear}   | dear
            Tick {price: 1       | Write values as in {
            Tick from "none.csv" | There is no file
            +5 months            | Write Type {name: value}, or +5 sec
            """)
    void aFaultyLineIsNamed(String line, String message) {
        assertThatThrownBy(() -> play("recent", "+1 sec\n" + line))
                .isInstanceOf(PlaygroundException.class)
                .hasMessageStartingWith("Input line 2: ")
                .hasMessageContaining(message);
    }

    @Test
    void anErrorInTheRulesIsNamed() {
        assertThatThrownBy(() ->
                        playground(RULES.replace("sum(price)", "sum(prize)")).play(0, ""))
                .hasMessageStartingWith("ticks.epl, line 2: ");
    }

    @Test
    void aYearOfTimersIsRefused() {
        Playground ticking = playground("select 1 as one from pattern [every timer:interval(1 sec)];");

        assertThatThrownBy(() -> ticking.play(0, "+365 days")).hasMessageContaining("Take shorter steps.");
    }

    private Run play(String statement, String script) {
        return playground(RULES).play(RULES.indexOf(statement), script);
    }

    private Playground playground(String rules) {
        return new Playground(folder.resolve("ticks.epl"), rules);
    }
}
