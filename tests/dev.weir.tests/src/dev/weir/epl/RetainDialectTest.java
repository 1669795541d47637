package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Property;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetainDialectTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FROM Trade RETAIN 5 EVENTS                                    | from Trade#length(5)
            FROM Trade RETAIN 1 EVENT                                     | from Trade#length(1)
            FROM Trade RETAIN 10 SECONDS                                  | from Trade#time(10 sec)
            FROM Trade RETAIN BATCH OF 5 EVENTS                           | from Trade#length_batch(5)
            FROM Trade RETAIN BATCH OF 1 MINUTE                           | from Trade#time_batch(1 min)
            FROM Trade RETAIN ALL                                         | from Trade#keepall
            FROM Trade RETAIN ALL EVENTS                                  | from Trade.win:keepall()
            FROM Trade RETAIN 10 SECONDS BASED ON ts                      | from Trade#ext_timed(ts, 10 sec)
            FROM Trade RETAIN BATCH OF 10 SECONDS BASED ON ts             | from Trade#ext_timed_batch(ts, 10 sec)
            FROM Trade RETAIN 5 EVENTS PARTITION BY symbol                | from Trade#groupwin(symbol)#length(5)
            FROM Trade RETAIN 5 EVENTS PARTITION BY symbol, qty           | from Trade#groupwin(symbol, qty)#length(5)
            FROM Trade RETAIN 5 EVENTS WITH LARGEST price                 | from Trade#sort(5, price desc)
            FROM Trade RETAIN 5 EVENTS WITH SMALLEST price                | from Trade#sort(5, price asc)
            FROM Trade RETAIN ALL WITH UNIQUE symbol                      | from Trade#unique(symbol)
            FROM Trade, Quote RETAIN 5 EVENTS                             | from Trade#length(5), Quote#length(5)
            FROM Trade t RETAIN 1 EVENT PARTITION BY qty, Quote RETAIN ALL | from Trade#groupwin(qty)#length(1) t, Quote#keepall
            FROM Held, Quote RETAIN 5 EVENTS AS q                         | from Held, Quote#length(5) as q
            FROM (SELECT * FROM Trade WHERE symbol = 'A') RETAIN 2 EVENTS | from Trade(symbol = 'A')#length(2)
            FROM Trade RETAIN ALL ORDER BY qty OUTPUT EVERY 1 SECOND      | from Trade#keepall output every 1 sec order by qty
            MATCHING EVERY a := Trade(qty > 1) FOLLOWED BY b := Quote(symbol = a.symbol) WITHIN 5 SECONDS | from pattern [every a=Trade(qty > 1) -> b=Quote(symbol = a.symbol) where timer:within(5 sec)]
            MATCHING a := Trade AND NOT Quote OR b := Quote WHERE a.qty > 1 | from pattern [a=Trade and not Quote or b=Quote] where a.qty > 1
            """)
    void hasThePlanOfItsEquivalent(String retain, String equivalent) {
        assertThat(Analyses.last("SELECT * " + retain)).isEqualTo(Analyses.last("select * " + equivalent));
    }

    @Test
    void aParameterSetsTheSize() {
        assertThat(Analyses.last(
                        "SELECT * FROM Trade RETAIN ? EVENTS",
                        AnalysisOptions.DEFAULT.withParameters(Map.of("1", "5"))))
                .isEqualTo(Analyses.last("select * from Trade#length(5)"));
    }

    @Test
    void aDerivedStreamGivesTheRowsOfAnInsertInto() {
        List<Object> derived = values(
                "@name('out') SELECT sum(c) AS v FROM (SELECT symbol, price * 2 AS c FROM Trade) RETAIN 2 EVENTS",
                1,
                2,
                4);

        assertThat(derived)
                .containsExactly(2.0, 6.0, 12.0)
                .isEqualTo(values(
                        "insert into D select symbol, price * 2 as c from Trade; @name('out') select sum(c) as v from D#length(2)",
                        1,
                        2,
                        4));
    }

    @Test
    void aDerivedStreamKeepsItsNameWhenStatementsAreAddedBeforeIt() {
        String rule = "SELECT * FROM (SELECT price * 2 AS c FROM Trade) RETAIN 2 EVENTS";

        assertThat(Analyses.last("select * from Quote; " + rule).body())
                .isEqualTo(Analyses.last(rule).body());
    }

    @Test
    void derivedStreamsThatDifferOnlyInAColumnsNameStayApart() {
        String first = "SELECT * FROM (SELECT price AS w FROM Trade);";

        assertThat(values(first + "@name('out') SELECT * FROM (SELECT price AS v FROM Trade)", 10))
                .containsExactly(10.0);
    }

    @Test
    void derivedStreamsWhoseTextsHashAlikeStayApart() {
        String first = "SELECT * FROM (SELECT 'Aa' AS v FROM Trade);";

        assertThat(values(first + "@name('out') SELECT * FROM (SELECT 'BB' AS v FROM Trade)", 10))
                .containsExactly("BB");
    }

    @Test
    void theLargestOfAMinuteComeBackWhenLargerOnesExpire() {
        // One event every 20 seconds.
        assertThat(values(
                        "@name('out') SELECT sum(price) AS v FROM Trade RETAIN 1 MINUTE WITH 2 LARGEST price",
                        100,
                        10,
                        1,
                        2))
                .containsExactly(100.0, 110.0, 11.0, 12.0);
    }

    @Test
    void percIsTheChangeFromThePreviousValue() {
        assertThat(values("@name('out') SELECT PERC(price) AS v FROM Trade RETAIN 2 EVENTS", 10, 15, 0, 3))
                .containsExactly(null, 50.0, -100.0, null);
    }

    @ParameterizedTest
    @CsvSource({"10, 11, 12, 3", "12, 10, 11, 2", "12, 11, 10, -3", "10, 11, 11, 0"})
    void trendCountsTheValuesOfTheLastRun(double a, double b, double c, int trend) {
        assertThat(values("@name('out') SELECT TREND(price) AS v FROM Trade RETAIN 3 EVENTS", a, b, c))
                .startsWith(0)
                .endsWith(trend);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            perc  | 2 | PERC(lastPrice) > 2.0 OR PERC(lastPrice) < -2.0
            trend | 3 | TREND(lastPrice) > 2
            """)
    void theSignalRulesCompileAsWritten(String function, int size, String having) {
        Statement rule = Analyses.last("""
                create schema StockTick(symbol string, lastPrice double, clientTimestamp long, timestamp long);
                SELECT symbol, lastPrice, %s(lastPrice), clientTimestamp, timestamp
                FROM (select * from StockTick where symbol='WSC') RETAIN %d EVENTS
                HAVING %s
                """.formatted(function, size, having));

        assertThat(rule.outputType().properties())
                .extracting(Property::name)
                .containsExactly("symbol", "lastPrice", function + "(lastPrice)", "clientTimestamp", "timestamp");
    }

    private static List<Object> values(String epl, double... prices) {
        List<Object> values = new ArrayList<>();
        try (Session session = Rules.compile(Analyses.PRELUDE + epl).startAt(0)) {
            session.listen("out", row -> values.add(row.get("v")));
            for (int i = 0; i < prices.length; i++) {
                session.advanceTo(i * 20_000L);
                session.send("Trade", Map.of("price", prices[i]));
            }
        }
        return values;
    }
}
