package dev.weir.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final Trial TRIAL = new Trial(
            "it's small",
            List.of("create schema A(id int);", "@name('out') select id from A where id > 1 limit 2;"),
            List.of("out"),
            true,
            List.of("{time: 1}", "{send: A, event: {id: 2}}"));

    @Test
    void aSeedAlwaysGivesTheSameScenarios() {
        for (Family family : Family.values()) {
            assertThat(family.trials(7, 300)).isEqualTo(family.trials(7, 300));
            assertThat(family.trials(7, 300).getFirst().steps())
                    .isNotEqualTo(family.trials(8, 300).getFirst().steps());
        }
    }

    @Test
    void aTrialIsReadBackAsWritten() {
        assertThat(Trial.parse(TRIAL.name(), TRIAL.toYaml())).isEqualTo(TRIAL);
    }

    @Test
    void theShrinkerTriesFewerStepsAndClausesButKeepsTheLastStep() {
        List<Trial> candidates = Shrinker.candidates(TRIAL);

        assertThat(candidates)
                .extracting(Trial::steps)
                .contains(TRIAL.steps().subList(1, 2))
                .allMatch(steps -> steps.getLast().equals(TRIAL.steps().getLast()));
        assertThat(candidates)
                .extracting(trial -> trial.statements().getLast())
                .contains("@name('out') select id from A limit 2;", "@name('out') select id from A where id > 1;");
    }
}
