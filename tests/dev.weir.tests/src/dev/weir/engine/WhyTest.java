package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Explanation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhyTest {
    private static final String TYPES = "create schema A(id int, x double); create schema B(id int, x double);";

    private static Running traced(String statements, boolean rewrites) {
        var rules = new Running(TYPES + statements.replace("OUT", "@name('out')"), rewrites);
        rules.engine.trace("out", 3);
        return rules;
    }

    /** The events are A(7, 100) at 0 s and A(7, 101.7) at 2 s. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            OUT select * from A(id = 8)                                          | filter: id = 7, needs 8
            OUT select * from A(id = 7, x between 1 and 5)                       | filter: x = 101.7, needs in [1.0:5.0]
            OUT select * from A where id = 8 and x > 0                           | where: id = 7, needs 8
            OUT select * from A where x < id                                     | where: x = 101.7, needs < id (7.0)
            OUT select * from A where cast(id, string) like '9%'                 | where: like(id, '9%') is false, with id = 7
            OUT select * from A#length(2) having perc(x) > 2.0                   | having: perc(x) = 1.7, needs > 2.0
            OUT select * from A#length(2) having perc(x) > 2 or perc(x) < -2     | having: perc(x) = 1.7, needs > 2.0 or < -2.0
            OUT select count(*) from A group by id having count(*) >= 3          | having: count(*) = 2, needs >= 3
            OUT select * from A#keepall a, B#keepall b where b.id = a.id         | join: no B with id = 7 is held
            OUT select * from A#keepall a, B unidirectional                      | join: kept; only the unidirectional stream starts the join
            OUT select * from pattern [a=A -> B(id = a.id) where timer:within(5)] | pattern: waiting for B(id = 7), 3 s left
            OUT select * from pattern [every a=A -> timer:interval(5) and not B] | pattern: waiting for a timer, 5 s left
            OUT select * from pattern [A]                                        | pattern: it has ended; start it with 'every' to go on matching
            OUT select * from A#length_batch(3)                                  | batch: waiting with 2 of 3 events
            OUT select * from A#groupwin(id)#time_batch(2500 msec)               | batch: waiting with 2 events, 500 ms left
            OUT select * from A#firstunique(id)                                  | window: the window did not keep it
            OUT select * from A output last every 1 min                          | output: held for the next output, 58 s left
            OUT select * from A output first every 5 events                      | output: not the first of its interval, 2 of 5 events
            create context C start B end after 1 min; OUT context C select * from A | context: C has no open partition
            create context C group x < 0 as low from A; OUT context C select * from A | context: it belongs to none of the 1 partition of C
            OUT select * from A match_recognize (measures P.x as x pattern (P Q) define Q as Q.x < 0) | match_recognize: waiting for Q
            OUT select * from B where exists (select * from A#lastevent)         | subquery: only a subquery reads A
            create window W#keepall as B; OUT on A a delete from W where W.id = a.id | where: there is no row of W with id = 7
            OUT select cast(cast(x, string), int) from A               | error: The text '101.7' cannot be cast to int. Test it first, with regexp or case.
            """)
    void anEventThatGivesNoOutputHasItsReason(String statements, String expected) {
        for (boolean rewrites : new boolean[] {true, false}) {
            var rules = traced(statements, rewrites);
            rules.send("A", 7, 100.0);
            rules.advanceTo(2000);
            rules.send("A", 7, 101.7);
            Explanation last = rules.engine.why("out").getLast();
            assertThat(last).hasToString("A(id = 7, x = 101.7)  " + expected);
            assertThat(last.timeMs()).isEqualTo(2000);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"keepall", "length(30000)", "time(1 hour)", "unique(x)", "groupwin(id)#length(300)"})
    void aLargeWindowShowsTheLatestEventsOfTheGroup(String window) {
        for (boolean rewrites : new boolean[] {true, false}) {
            var rules = traced("OUT select id, sum(x) from A#" + window + " group by id", rewrites);
            for (int i = 0; i < 2_500; i++) {
                rules.send("A", i % 100, (double) i);
            }
            assertThat(rules.engine.why("out").getLast().toString().lines().skip(2))
                    .hasSize(20)
                    .startsWith("       from A(id = 99, x = 599.0)")
                    .endsWith("       from A(id = 99, x = 2499.0)");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OUT select * from A(id = 8)      | filter
            OUT select * from A where id = 8 | where
            """)
    void anEventOfASubtypeHasTheSameReason(String statement, String stage) {
        Running rules = traced("create schema Sub() inherits A;" + statement, true);
        rules.send("Sub", 7, 1.0);
        assertThat(rules.engine.why("out"))
                .extracting(step -> step.stage() + ": " + step.reason())
                .containsExactly(stage + ": id = 7, needs 8");
    }

    @Test
    void eventsForOtherStatementsLeaveRoomForThoseThatPassedTheFilter() {
        var rules = traced("OUT select * from A(id = 7) where x > 5", true);
        for (int id = 6; id < 100; id++) {
            rules.send("A", id, 1.0);
        }
        assertThat(rules.engine.why("out"))
                .extracting(Explanation::reason)
                .containsExactly("x = 1.0, needs > 5.0", "id = 98, needs 7", "id = 99, needs 7");
    }

    /** The events are A(1, 1), A(2, 2), B(1, 3) and A(1, 4). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OUT select x from A                                                 | A(id = 1, x = 4.0)
            OUT select id, sum(x) from A#length(5) group by id                  | A(id = 1, x = 1.0) A(id = 1, x = 4.0)
            OUT select trend(x) from A#length(2)                                | A(id = 2, x = 2.0) A(id = 1, x = 4.0)
            OUT select * from A#lastevent a, B#lastevent b where a.id = b.id    | A(id = 1, x = 4.0) B(id = 1, x = 3.0)
            OUT select * from pattern [b=B -> a=A]                              | B(id = 1, x = 3.0) A(id = 1, x = 4.0)
            """)
    void anOutputRowListsTheEventsThatMadeIt(String statements, String events) {
        var rules = traced(statements, true);
        rules.send("A", 1, 1.0);
        rules.send("A", 2, 2.0);
        rules.send("B", 1, 3.0);
        rules.send("A", 1, 4.0);
        Explanation last = rules.engine.why("out").getLast();
        assertThat(last.stage()).isEqualTo(Explanation.FIRED);
        assertThat(String.join(" ", last.outputs().getFirst().events())).isEqualTo(events);
    }

    @Test
    void theClockCanFireARule() {
        var rules = traced("OUT select a.id as id from pattern [every a=A -> timer:interval(5) and not B]", true);
        rules.send("A", 1, 1.0);
        rules.advanceTo(9000);
        assertThat(rules.engine.why("out").getLast())
                .isEqualTo(new Explanation(
                        5000,
                        Explanation.CLOCK,
                        Explanation.FIRED,
                        "1 row",
                        List.of(new Explanation.Output("(id = 1)", List.of("A(id = 1, x = 1.0)")))));
    }

    @Test
    void onlyTheLatestAreKeptAndOnlyWhileTracing() {
        var rules = traced("OUT select * from A", true);
        for (int id = 0; id < 10; id++) {
            rules.send("A", id, 0.0);
            rules.send("B", id, 0.0);
        }
        assertThat(rules.engine.why("out"))
                .extracting(Explanation::event)
                .containsExactly("A(id = 7, x = 0.0)", "A(id = 8, x = 0.0)", "A(id = 9, x = 0.0)");
        rules.engine.trace("out", 0);
        rules.send("A", 10, 0.0);
        assertThat(rules.engine.why("out")).isEmpty();
    }

    @Test
    void aProbeSeesEachStatementThatWorks() {
        var rules = new Running(TYPES + "@name('one') select * from A(id = 1); @name('two') select * from A(id = 2);"
                + "@name('tested') select * from A(x * 2 > 9); @name('all') select * from A;");
        List<String> calls = new ArrayList<>();
        rules.engine.probe(new StatementProbe() {
            @Override
            public void enter(String statement) {
                calls.add("+" + statement);
            }

            @Override
            public void exit(String statement) {
                calls.add("-" + statement);
            }
        });
        rules.send("A", 1, 1.0);
        rules.engine.probe(null);
        rules.send("A", 1, 1.0);
        assertThat(calls).containsExactly("+tested", "-tested", "+one", "-one", "+all", "-all");
    }
}
