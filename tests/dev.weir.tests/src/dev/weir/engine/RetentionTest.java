package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Once its events have left, a statement holds no more than it did after the first few. */
class RetentionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "select id, sum(n) from A#time(1 sec) group by id",
                "select irstream id, window(n), median(n), count(distinct n) from A#time(1 sec) group by id",
                "select id, prev(n), prior(1, n) from A#groupwin(id)#time(1 sec)",
                "select id, n, count(*) from A#time(1 sec) group by cube(id, n)",
                "select id, sum(n, group_by: id) from A#time(1 sec)",
                "select id, average from A#groupwin(id)#time(1 sec)#uni(n)",
                "select * from A#unique(id)#time(1 sec)",
                "select * from A#time(1 sec) a, A#time(1 sec) b where a.id = b.id",
                "select (select max(n) from A#time(1 sec) s where s.id = a.id) from A a",
                "select * from pattern [every a=A -> B(id = a.id) where timer:within(1 sec)]",
                "select * from pattern [every a=A -> (timer:interval(1 sec) and not B(id = a.id))]",
                "select * from pattern [every-distinct(a.id, 1 sec) a=A]",
                "select * from A#time(1 sec) match_recognize (partition by id measures X.n as n pattern (X Y))",
                "create context C partition by id from A terminated after 1 sec; context C select count(*) from A",
                "create context C initiated by A a terminated after 1 sec; context C select * from B(id = context.a.id)#keepall",
                "create window W#time(1 sec) as A; insert into W select * from A; on B b select * from W where W.id = b.id"
            })
    void nothingStaysBehind(String statements) {
        var rules = new Running("create schema A(id int, n int); create schema B(id int);" + statements);
        int afterFew = snapshotSizeAfter(rules, 0, 3);
        // Counters and clocks take a byte or two more as they grow; a thousand leftovers would take thousands.
        assertThat(snapshotSizeAfter(rules, 10, 1000)).isLessThan(afterFew + 50);
        assertThat(rules.failures).isEmpty();
    }

    private static int snapshotSizeAfter(Running rules, int firstId, int count) {
        IntStream.range(firstId, firstId + count).forEach(id -> rules.send("A", id, 1));
        rules.advanceTo(rules.engine.nowMs() + 5000);
        // Some operators tidy up at their next event.
        rules.send("A", -1, 1);
        rules.advanceTo(rules.engine.nowMs() + 5000);
        assertThat(rules.engine.nextTimerMs()).isEqualTo(Long.MAX_VALUE);
        return rules.engine.save().length;
    }
}
