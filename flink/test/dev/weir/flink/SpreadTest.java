package dev.weir.flink;

import static dev.weir.flink.SingleEngine.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.RowWriter;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import dev.weir.engine.Rows;
import dev.weir.plan.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Thousands of random events on three tasks. Each task does a share of the work, and the rows are a single engine's. */
class SpreadTest {
    private static final int EVENTS = 6_000;
    private static final int KEYS = 60;
    private static final String SCHEMAS = """
            create schema A(id int, kind string, x int);
            create schema B(ref long, kind string, x int);
            """;

    @TempDir
    private Path folder;

    private MiniFlink.Outcome outcome;
    private List<Result> expected;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            group by        | A by id      | select irstream id, sum(x) as total from A#time(300 msec) group by id
            batches         | A by id      | select id, count(*) as n from A#time_batch(500 msec, 0L) group by id
            groupwin        | A by kind    | select kind, prev(2, x) as before from A#groupwin(kind)#length(3)
            context         | A by kind    | create context C partition by kind from A, kind from B; context C select count(*) as n from A#length(5) output last every 1 sec
            equality join   | A by id      | select a.x as ax, b.x as bx from A#time(200 msec) a, B#time(200 msec) b where a.id = b.ref
            pattern         | A by id      | select a.id as id from pattern [every a=A -> (timer:interval(100 msec) and not B(ref = a.id))]
            match_recognize | A by id      | select * from A match_recognize (partition by id measures P.x as p, Q.x as q pattern (P Q) define Q as Q.x > P.x)
            no state        | A by any key | select id, x * 2 as twice from A(x > 50)
            """)
    void eachKindSpreadsItsWork(String kind, String stage, String statements) throws Exception {
        run(statements);

        assertSameRows();
        assertSpread(stage);
    }

    @Test
    void filtersOnOneValueSpreadTheirStatements() throws Exception {
        run(IntStream.range(0, KEYS)
                .mapToObj(
                        "select sum(x) as total from A(kind = 'k%d')#length(4) output last every 700 msec;"::formatted)
                .collect(Collectors.joining("\n")));

        assertSameRows();
        assertSpread("A by kind");
    }

    @Test
    void whatHasNoKeyRunsAsOneTask() throws Exception {
        run("select avg(x) as mean from A#length(10)");

        assertSameRowsInOrder();
        assertThat(counts("A in one task")).hasSize(1);
    }

    @Test
    void aStreamThatIsKeyedAgainKeepsASingleEnginesOrder() throws Exception {
        run("""
                insert into Sums select id, kind, sum(x) as total from A#groupwin(id)#length(3) group by id;
                insert into Tops select kind, max(total) as top, count(*) as n from Sums#groupwin(kind)#length(5) group by kind;
                insert into Tops select kind, x as top, 0L as n from A(x > 90);
                select t.top as top, t.n as n, a.x as x from Tops#lastevent t, A#length(2) a;
                select kind, sum(x) as total from B group by kind;
                """);

        assertSameRowsInOrder();
        assertSpread("A by id");
        assertSpread("Sums by kind");
    }

    @Test
    void whatAStatementInsertsAsItStartsReachesOtherStages() throws Exception {
        run("""
                insert into A select 3 as id, 1000 as x from pattern [timer:interval(0)];
                select id, sum(x) as total from A group by id;
                """);

        assertSameRows();
    }

    @Test
    void aLoopOfInsertsEndsAsInASingleEngine() throws Exception {
        run("""
                insert into Down select x from A(x > 97);
                insert into Down select x - 1 as x from Down(x > 0);
                select count(*) as n from Down(x = 0);
                """);

        assertSameRowsInOrder();
    }

    private void run(String statements) throws Exception {
        Rules rules = Rules.compile(SCHEMAS + statements);
        List<String> printed = rules.plan().statements().stream()
                .filter(Statement::isFinalSelect)
                .map(Statement::name)
                .toList();
        List<Spool.Item> input = events(rules);
        expected = SingleEngine.run(rules, true, printed, input);
        outcome = MiniFlink.run(rules, true, printed, input, folder);
        assertThat(expected).hasSizeGreaterThan(20);
    }

    /** The clock steps among them are watermarks. */
    private static List<Spool.Item> events(Rules rules) {
        Random random = new Random(1);
        List<Spool.Item> items = new ArrayList<>();
        long timeMs = 1_000_123;
        for (int i = 0; i < EVENTS; i++) {
            timeMs += random.nextInt(3);
            int kind = random.nextInt(2);
            RowWriter row = Rows.writer(rules.eventTypes().get(kind));
            int id = random.nextInt(KEYS);
            row.fill(Map.of("id", id, "ref", id, "kind", "k" + random.nextInt(KEYS), "x", random.nextInt(100)));
            items.add(new Spool.Item(timeMs, kind, row, false));
            if (i % 500 == 0) {
                items.add(Spool.Item.clockStep(timeMs));
            }
        }
        return items;
    }

    /** One clock step's rows for different keys may come in another order. */
    private void assertSameRows() {
        assertThat(texts(outcome.results()).stream().sorted().toList())
                .isEqualTo(texts(expected).stream().sorted().toList());
    }

    private void assertSameRowsInOrder() {
        assertThat(texts(outcome.results())).isEqualTo(texts(expected));
    }

    private void assertSpread(String stage) {
        List<Long> counts = counts(stage);
        long total = counts.stream().mapToLong(Long::longValue).sum();
        assertThat(total).isGreaterThan(EVENTS / 3);
        assertThat(counts).hasSize(3).allSatisfy(count -> assertThat(count).isGreaterThan(total / 6));
    }

    private List<Long> counts(String stage) {
        return TaskCounters.of(outcome.job(), "rules: " + stage, "events");
    }
}
