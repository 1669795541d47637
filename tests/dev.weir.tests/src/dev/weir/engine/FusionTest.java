package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Row;
import dev.weir.engine.select.CurrentRows;
import dev.weir.plan.Fusion;
import dev.weir.plan.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fused operators give the rows of the general ones, in the same order, and either can take over the other's state. */
class FusionTest {
    private static final String TYPES = """
            create schema A(id int, name string, x double, n long);
            create schema B(id int, name string, x double, n long);
            create schema C(id int, name string, x double, n long);
            create context ByName partition by name from A, name from B;
            """;

    /** {@code -Dweir.fusion.steps=1000000} makes a long run. */
    private static final int STEPS = Integer.getInteger("weir.fusion.steps", 1500);

    private static final double[] ODD_NUMBERS = {Double.NaN, Double.POSITIVE_INFINITY, -0.0, 1e300, 1e-300};

    /** Their hash codes are equal. */
    private static final List<String> COLLIDING_NAMES = List.of("AaAa", "BBBB", "AaBB", "BBAa");

    static Stream<String> statements() {
        return """
                select id, x from A(x > 3)
                select * from A(name = 'n1', x < 9) where n > 2
                select name, sum(x * n) / sum(n) from A(name = 'n1')#length(5)
                select name, n, avg(x), count(*) from A#time(40 msec) group by name
                select name, count(name), max(name), sum(x) from A#time(40 msec) group by name
                select id, sum(n), avg(n), count(x), stddev(n) from A#time(40 msec) where x > 1 group by id
                select id, name, sum(x) from A#length(30) group by id, name having count(*) > 1
                select min(x), max(x), min(n), max(id), min(name) from A#length(20)
                select id, min(x), max(n), max(x, filter: n > 3) from A#time(200 msec) group by id
                select name, min(x), max(n), first(id), last(cast(x, float)), count(distinct id) from A group by name
                select prev(x), prev(2, name), prior(3, n), perc(x), trend(x) from A#length(4)
                select prevtail(x), prevcount(x), prev(id, n) from A#time(30 msec)
                context ByName select name, sum(x), max(n) from A#length(3)
                select a.id, a.x, b.name from A#length(20) a, B#length(7) b where a.id = b.id
                select * from A#time(50 msec) a join B#keepall b on a.name = b.name and a.n = b.n where a.x < b.x
                select a.x, b.x from A a unidirectional, B(x > 2)#time(300 msec) b where a.id + 1 = b.id
                select a.n, b.n from A(id = 1)#length(9) a, A(id = 2)#length(9) b where a.name = b.name
                context ByName select a.x, b.x from A#length(3) a, B#length(3) b where a.n = b.n
                select name, sum(x * n) / sum(n), max(x) from A#groupwin(name)#length(4) group by name
                select id, x from A#groupwin(id, n)#length(3) where x > prev(1, x) or prevcount(x) = 1
                select n, count(*) from A#groupwin(id)#length(2) group by n
                select name, x, sum(x) from A#ext_timed(n, 3 msec) group by name
                select id, max(x), count(*) from A#ext_timed(current_timestamp + n, 40 msec) where x > 2 group by id
                select avg(x) from A#ext_timed(current_timestamp, 20 msec) where n > 1
                select x, prev(x), prevcount(x) from A#ext_timed(current_timestamp - id, 20 msec)
                select sum(x), count(*) from A#length(5) where n > 1
                select x, avg(n) from A#length(5) where name != 'n1' having x in (select x from B#time(1) b where b.n = A.n)
                select id % 3, sum(case when name in ('a', 'b', 'c', 'd', 'e', 'f', 'n1') then x else n end) from A#length(9) group by id % 3
                select n, count(name), max(name) from A#length(9) group by n
                select sum(cast(name.substring(1), int)) from A#time(20 msec)
                select x, sum(n), prevcount(x) from A#ext_timed(current_timestamp, 20 msec)
                select name, n, avg(cast(x, float)), sum(cast(x, float)), countever(x) from A#length(9) group by name
                select name, first(x), last(n, 1), window(name), min(x) from A#groupwin(name)#length(3) group by name
                select id, first(name, 1), last(x), window(n) from A#time(60 msec) where n > 0 group by id
                select median(x), avedev(n), firstever(name), lastever(x), max(x) from A#length(6)
                select name, n, sum(x), max(x), first(id) from A#time_batch(25 msec) where id > 0 group by name, n
                select id, x, count(*) from A#length_batch(4) group by name having count(*) > 1
                select sum(n), min(x) from A#time_batch(9 msec, 3L, 'FORCE_UPDATE, START_EAGER')
                context ByName select * from A(n > 0)#length_batch(2) where x > 1
                select id, (select sum(x) from B#length(30) b where b.id = a.id) from A a
                select (select max(x) - min(n) from B#time(90 msec) b where b.name = a.name and b.n > 1) from A a
                select (select avg(x) from A#length(30) b where b.name = a.name and b.x > a.x) from A a
                select (select count(*) from A#length(30) b where b.id = a.id and b.n = a.n) from A a
                select (select x from B#length(9) b where b.id = a.id) from A a
                select n from A a where exists (select * from B#time(20 msec) b where b.name = a.name)
                select n from A a where x in (select x from B#length(50) b where b.id = a.id)
                select a.x, b.x from pattern [every a=A -> b=B(id = a.id)]
                select * from pattern [every a=A(x > 1) -> b=B(name = a.name, x > a.x) where timer:within(40 msec)]
                select a.n, b.n from pattern [every a=A -> b=A(id = a.id) where timer:within(25 msec)] where a.n < b.n
                select a.id, a.x from pattern [every a=A -> timer:interval(30 msec) and not B(id = a.id)]
                select a.x, b.x, c.x from pattern [every a=A -> b=B(id = a.id) -> c=C(n = b.n) where timer:within(1)]
                select a.n, c.n from pattern [every a=A -> (not B(id = a.id) and timer:interval(9 msec)) -> c=C]
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("statements")
    void theRowsAreTheSame(String statement) {
        String epl = TYPES + "@name('out') " + statement;
        var general = new Running(epl, false);
        var fused = new Running(epl, true);
        // Only what "prior" remembers is saved in two ways.
        var alternating = List.of(new Running(epl, true), new Running(epl, statement.contains("prior")));
        Statement plan = fused.engine.plan().statement("out").orElseThrow();
        assertThat(Fusion.applies(plan, Map.of())).isTrue();
        assertThat(plan.subqueries()).allMatch(subquery -> Fusion.applies(subquery, 0));

        var random = new Random(statement.hashCode());
        int rows = 0;
        for (int number = 0; number < STEPS; number++) {
            Running current = alternating.get(number / 100 % 2);
            if (number % 100 == 0 && number > 0) {
                byte[] snapshot = alternating.get(1 - number / 100 % 2).engine.save();
                assertThat(current.engine.restore(snapshot).reset()).isEmpty();
            }
            Function<Running, String> step = step(random, general.engine.nowMs(), number / 500 % 2 == 0 ? 6 : 60);
            String expected = step.apply(general);
            assertThat(step.apply(fused)).as("step %d", number).isEqualTo(expected);
            assertThat(step.apply(current)).as("step %d, restored", number).isEqualTo(expected);
            rows += "[]".equals(expected) ? 0 : 1;
        }
        assertThat(rows).isGreaterThan(5);
        assertThat(fused.engine.retained("out"))
                .hasToString(general.engine.retained("out").toString());
        if (CurrentRows.obstacle(plan).isEmpty()) {
            assertThat(texts(fused.engine.currentRows("out")))
                    .containsExactlyInAnyOrderElementsOf(texts(general.engine.currentRows("out")));
        }
        assertThat(fused.failures).hasSameSizeAs(general.failures);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anyCalculationCanLookBack(boolean rewrites) {
        var rules = new Running(
                TYPES
                        + "@name('out') select perc(case when id in (1, 2, 3, 4, 5, 6, 7) then 4 else 2 end), id from A#length(2)",
                rewrites);
        rules.send("A", 1);

        assertThat(rules.send("A", 9)).isEqualTo(Running.row(-50.0, 9));
        assertThat(rules.send("A", 2)).isEqualTo(Running.row(100.0, 2));
    }

    @Test
    void aKeptWindowFindsTheGroupsOfNewAggregates() {
        String epl = TYPES + "@name('out') select name, %s from A#time(10 msec) group by name";
        var before = new Running(epl.formatted("sum(n)"));
        before.send("A", 1, "a", 1.0, 1L);
        before.send("A", 2, "b", 1.0, 1L);
        before.advanceTo(5);
        before.send("A", 3, "a", 1.0, 1L);
        var after = new Running(epl.formatted("count(*)"));
        after.engine.restore(before.engine.save());

        assertThat(after.advanceTo(10)).containsExactly(List.of("a", 1L), List.of("b", 0L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void newAggregatesOverAKeptBatchWindowCoverItsLastBatch(boolean rewrites) {
        String epl = TYPES + "@name('out') select %s from A#length_batch(2)";
        var before = new Running(epl.formatted("count(*)"), rewrites);
        List.of(1, 2, 30).forEach(id -> before.send("A", id));
        var after = new Running(epl.formatted("sum(id)"), rewrites);
        after.engine.restore(before.engine.save());

        assertThat(after.send("A", 40)).isEqualTo(Running.row(70));
    }

    @Test
    void distinctChoosesAmongTheGroupsOfOneStep() {
        var rules = new Running(TYPES + "@name('out') select distinct count(*) from A#time(10 msec) group by id");
        rules.send("A", 1);
        rules.send("A", 2);

        assertThat(rules.advanceTo(10)).isEqualTo(Running.row(0L));
    }

    @Test
    void moreGroupsThanTwoBytesCanNumberLeaveAsTheyCame() {
        var rules = new Running(TYPES + "@name('out') select name, count(*) from A#length(70000) group by name");
        for (int id = 0; id < 139_999; id++) {
            rules.send("A", id, "n" + id);
        }

        assertThat(rules.send("A", 0, "n139998")).containsExactly(List.of("n139998", 2L), List.of("n69999", 0L));
    }

    private static String text(List<? extends List<?>> rows) {
        return Arrays.deepToString(rows.stream().map(List::toArray).toArray());
    }

    private static List<String> texts(List<Row> rows) {
        return rows.stream().map(Row::toString).toList();
    }

    private static Function<Running, String> step(Random random, long nowMs, int keys) {
        if (random.nextInt(5) == 0) {
            long timeMs = nowMs + (random.nextInt(60) == 0 ? 500 : random.nextInt(8));
            return rules -> text(rules.advanceTo(timeMs));
        }
        String type = List.of("A", "A", "B", "B", "C").get(random.nextInt(5));
        Object[] values = {
            random.nextInt(keys),
            random.nextInt(4) == 0 ? COLLIDING_NAMES.get(random.nextInt(4)) : "n" + random.nextInt(keys),
            random.nextInt(50) == 0 ? ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)] : random.nextInt(100) / 10.0,
            (long) random.nextInt(keys)
        };
        Arrays.setAll(values, column -> random.nextInt(25) == 0 ? null : values[column]);
        return rules -> text(rules.send(type, values));
    }
}
