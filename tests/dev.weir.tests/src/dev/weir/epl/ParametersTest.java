package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParametersTest {
    @Test
    void plainParametersAreNumberedInTheOrderOfTheText() {
        assertBound(
                "select qty + ? as n from Trade(symbol = ?)#length(?) where price > ?",
                Map.of("1", 1, "2", "A", "3", 5, "4", 2.5),
                "select qty + 1 as n from Trade(symbol = 'A')#length(5) where price > 2.5");
    }

    @Test
    void textTakesTheTypeOfItsPlace() {
        assertBound(
                "select * from Trade(symbol = ?:s, ?:least < price, (qty > 1) = ?:big)#time(?:w sec) output every ?:n events",
                Map.of("s", "007", "least", "2", "big", "true", "w", "1.5", "n", "10"),
                "select * from Trade(symbol = '007', 2 < price, (qty > 1) = true)#time(1500 msec) output every 10 events");
    }

    @Test
    void aWrittenTypeWins() {
        assertBound(
                "select ?:a:long as a, ?:a:string as b, ?::double as c from Trade",
                Map.of("a", 7, "1", "2"),
                "select 7L as a, '7' as b, 2.0 as c from Trade");
    }

    @Test
    void aListFillsAnInList() {
        assertBound(
                "select * from Trade(symbol in (?:symbols), qty in (?:sizes:int[]))",
                Map.of("symbols", List.of("A", "B"), "sizes", "1, 2"),
                "select * from Trade(symbol in ('A', 'B'), qty in (1, 2))");
    }

    @Test
    void aValueIsNeverReadAsEpl() {
        assertBound(
                "select * from Trade(symbol = ?)",
                Map.of("1", "A' or '1' = '1"),
                "select * from Trade(symbol = \"A' or '1' = '1\")");
    }

    @Test
    void anEditorMayLeaveThemUnbound() {
        Analysis analysis = Analyses.analyze(
                "insert into Big select qty * ? as n from Trade(symbol = ?:s); select m from Big",
                AnalysisOptions.DEFAULT.allowingUnboundParameters());

        assertThat(Analyses.codes(analysis)).containsExactly("UNKNOWN_PROPERTY");
        assertThat(analysis.parameters())
                .extracting(parameter -> parameter.name() + " " + parameter.type())
                .containsExactly("1 int", "s string");
        assertThat(Analyses.analyze(
                        "select * from Trade#length(?)", AnalysisOptions.DEFAULT.allowingUnboundParameters()))
                .matches(sound -> sound.diagnostics().isEmpty() && sound.plan().isEmpty());
    }

    private static void assertBound(String epl, Map<String, ?> values, String equivalent) {
        assertThat(Analyses.last(epl, AnalysisOptions.DEFAULT.withParameters(values)))
                .isEqualTo(Analyses.last(equivalent));
    }
}
