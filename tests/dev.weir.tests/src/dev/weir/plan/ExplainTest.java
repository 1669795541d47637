package dev.weir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.embed.Rules;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainTest {
    private static Statement last(String statements) {
        return Rules.compile("create schema A(id int, x double); create schema B(id int, x double);" + statements)
                .plan()
                .statements()
                .getLast();
    }

    @Test
    void itShowsStepsIndexesAndState() {
        assertThat(Explain.of(
                                last(
                                        "select id, avg(x) as mean from A(x > 1.5)#time(90 sec) group by id having count(*) > 2"))
                        .lines()
                        .skip(1))
                .containsExactly(
                        "  from       A(x > 1.5)#time(90 sec)",
                        "  group by   id",
                        "  having     count(*) > 2",
                        "  select     id int, mean double",
                        "  runs       as one fused operator",
                        "  index      filter on A by range of x",
                        "  state      A: the rows of 90 sec",
                        "  state      aggregates for each id that has rows");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select * from A#length(5) a, B#keepall b where a.id = b.id                 | A finds B by hash of id
            select * from A#length(5) a, B#keepall b where a.id = b.id                 | B: every row: no bound
            select * from A#length(5) a, B#length(5) b where a.x + b.x > 1             | B finds A by scanning every row
            select (select count(*) from B#length(5) b where b.x < a.x) from A a       | subquery 1 finds B by range of x
            select * from pattern [every a=A -> B(id = a.id)]                          | until it completes or fails: no bound
            select * from pattern [every a=A -> B where timer:within(1 min)]           | until its time is up
            select * from A#length(5) a, A#keepall b where a.id = b.id and a.x < b.x   | a.id = b.id and a.x < b.x
            select * from A#length(5) a, A#keepall b where a.id = b.id                 | A#keepall as b
            select * from A#length(5) a, A#keepall b where a.id = b.id                 | b finds a by hash of id
            select * from A#length(5) a, A#keepall b where a.id = b.id                 | b: every row: no bound
            select (select max(e.x) from A#length(5) e where e.id = a.id) from A a     | max(e.x) from A#length(5) as e where e.id = a.id
            select * from pattern [every a=A -> b=A(x > a.x)]                          | every a=A -> b=A(b.x > a.x)
            select count(*) from A group by id                                         | ever seen: no bound
            create window W#unique(id) as A; on B b delete from W where W.id = b.id    | finds W by hash of id
            """)
    void itNamesEachIndexAndBound(String statements, String expected) {
        assertThat(Explain.of(last(statements))).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select perc(x) from (select * from A where id = 1) retain 2 events having trend(x) > 1 | true
            select sum(x * id) / sum(id) from A#length(1000)                                        | true
            select * from A(x > 0.5)                                                                | true
            select irstream sum(x) from A#length(2)                                                 | false
            select window(x) from A#length(2)                                                       | true
            select window(x) from A#groupwin(id)#length(2)                                          | false
            select prev(1, a) from A#length(2) a                                                    | false
            select sum(x - prior(1, x)) from A#length(2)                                            | false
            select * from A#length_batch(2)                                                         | true
            select prev(x) from A#length_batch(2)                                                   | false
            """)
    void onlyStatementsThatNeedNoWholeEventsAreFused(String statement, boolean fused) {
        assertThat(Fusion.applies(last(statement), Map.of())).isEqualTo(fused);
    }
}
