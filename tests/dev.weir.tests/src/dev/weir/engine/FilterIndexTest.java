package dev.weir.engine;

import static dev.weir.engine.Running.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterIndexTest {
    private static final String TICK = "create schema Tick(symbol string, price double, lot int);";

    @Test
    void anEventReachesOnlyTheRulesThatItMatches() {
        var rules = new Running(TICK
                + IntStream.range(0, 100)
                        .mapToObj(i ->
                                "select * from Tick(symbol = 'S%d'); select * from Tick(price > %d); select * from Tick(lot between %d and %d);"
                                        .formatted(i, i, 10 * i, 10 * i + 15))
                        .collect(Collectors.joining()));
        rules.send("Tick", "S7", 2.5, 25);
        // One symbol, the thresholds 0, 1 and 2, and the ranges from 10 and from 20.
        assertThat(rules.engine.status().stream()
                        .mapToLong(StatementStatus::eventsIn)
                        .sum())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select lot from Tick where symbol = 'A' and price > 1                  | 1
            select lot from Tick(lot in (1, 2)) where symbol in ('A', 'C')         | 2
            select count(*) from Tick(price > 0) where 'A' = symbol order by lot   | 1
            select lot from Tick#length(2) where symbol = 'A'                      | 2
            select prior(1, lot) from Tick where symbol = 'A'                      | 2
            select lot from Tick where symbol = 'A' output last every 2 events     | 2
            @Drop select lot from Tick where symbol = 'A'                          | 2
            """)
    void aKeyInWhereKeepsOtherEventsAwayUnlessTheStatementWouldNotice(String statement, long eventsIn) {
        var rules = new Running(TICK + "@name('out') " + statement);
        var unindexed = new Running(TICK + "@name('out') " + statement, false);
        for (String symbol : List.of("B", "A")) {
            assertThat(rules.send("Tick", symbol, 2.0, 1)).isEqualTo(unindexed.send("Tick", symbol, 2.0, 1));
        }
        assertThat(rules.status("out").eventsIn()).isEqualTo(eventsIn);
    }

    @Test
    void aValueRepeatedInAListDeliversTheEventOnce() {
        var rules = new Running(TICK + "@name('out') select lot from Tick(lot in (1, 2, 1));");
        assertThat(rules.send("Tick", "A", 1.0, 1)).isEqualTo(row(1));
    }

    @Test
    void neitherNanNorNullPassesAThreshold() {
        var rules = new Running(TICK + "@name('out') select lot from Tick(price > -0.5);");
        assertThat(rules.send("Tick", "A", Double.NaN, 1)).isEmpty();
        assertThat(rules.send("Tick", "A", null, 2)).isEmpty();
        assertThat(rules.send("Tick", "A", 0.0, 3)).isEqualTo(row(3));
    }

    @Test
    void aNullColumnIsNotZero() {
        var rules = new Running(TICK + "@name('out') select symbol from Tick(lot = 0);");
        assertThat(rules.send("Tick", "A", 1.0, null)).isEmpty();
        assertThat(rules.send("Tick", "B", 1.0, 0)).isEqualTo(row("B"));
    }

    @Test
    void longsAreComparedBeyondTheirDoubles() {
        var rules = new Running("create schema N(n long); @name('out') select n from N(n > 9007199254740992L);");
        assertThat(rules.send("N", 9007199254740992L)).isEmpty();
        assertThat(rules.send("N", 9007199254740993L)).isEqualTo(row(9007199254740993L));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lot = wanted",
                "lot in (wanted, -1)",
                "lot = Math.abs(wanted)",
                "lot >= wanted and lot <= wanted"
            })
    void anIndexNeverFreezesWhatCanChange(String filter) {
        var rules = new Running(
                TICK + "create schema Want(lot int); create variable int wanted = 1; on Want set wanted = lot;"
                        + "@name('out') select lot from Tick(" + filter + ");");
        assertThat(rules.send("Tick", "A", 1.0, 1)).isEqualTo(row(1));
        rules.send("Want", 2);
        assertThat(rules.send("Tick", "A", 1.0, 1)).isEmpty();
        assertThat(rules.send("Tick", "A", 1.0, 2)).isEqualTo(row(2));
    }

    @Test
    void openPatternsComeAndGoInTheIndex() {
        var rules = new Running("create schema A(id string); create schema B(id string);"
                + "@name('out') select a.id from pattern [every a=A -> B(id = a.id)];");
        for (int round = 0; round < 3; round++) {
            List<String> ids = IntStream.range(500 * round, 500 * round + 500)
                    .mapToObj(i -> "k" + i)
                    .toList();
            ids.forEach(id -> rules.send("A", id));
            ids.forEach(id -> assertThat(rules.send("B", id)).isEqualTo(row(id)));
            ids.forEach(id -> assertThat(rules.send("B", id)).isEmpty());
        }
    }
}
