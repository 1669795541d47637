package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.network.TestNetwork;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableWriterTest extends JdbcTestBase {
    @Test
    void withoutAUrlItIsAnEmbeddedDatabaseThatOutlivesTheApplication() {
        String nodes = STRAIGHT + "adapter db: jdbc(table = ticks)\nfeed -> db\n";
        String rules = "select total from Tick(n = 0), sql:db['select cast(sum(n) as bigint) as total from ticks'];";
        network.deploy(nodes, rules);
        network.send(1, 2, 3);
        network.close();

        network = new TestNetwork(folder);
        network.deploy(nodes, rules);
        network.send(0);

        assertThat(network.kept).extracting(row -> row.get("total")).containsExactly(6L);
        assertThat(folder.resolve("data/test/weir.mv.db")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void everyTypeComesBackAsItWasWritten(String product) throws Exception {
        open(product);
        network.deploy(STRAIGHT + adapter("table = things, cacheFor = 0 sec") + "\nrules[things] -> db\n", """
                create schema Part(name string);
                create schema Thing(id int, big long, ratio double, small float, exact BigDecimal, flag boolean,
                    `order` string, raw byte[], moment java.time.Instant, birthday java.time.LocalDate, tags string[], part Part);
                @name('things') insert into Written select * from Thing;
                select t.* from Tick, sql:db['select * from things where id = ${n}'] @type(Thing) as t;
                """);
        Map<String, Object> thing = Map.ofEntries(
                Map.entry("id", 1),
                Map.entry("big", Long.MIN_VALUE),
                Map.entry("ratio", 0.1),
                Map.entry("small", 1.5f),
                Map.entry("exact", new BigDecimal("12345678901234567890.123456789")),
                Map.entry("flag", true),
                Map.entry("order", "'); drop table things; -- \\ é 😀"),
                Map.entry("raw", List.of((byte) 0, (byte) -1)),
                Map.entry("moment", Instant.parse("2026-03-29T02:30:00.123Z")),
                Map.entry("birthday", LocalDate.of(1969, 7, 20)),
                Map.entry("tags", List.of("a", "b")),
                Map.entry("part", Map.of("name", "bolt")));
        network.application.send("Thing", List.of(thing, Map.of("id", 2)));
        awaitRows("select count(*) from things", "2");

        network.send(1, 2);

        assertThat(faults()).isEmpty();
        assertThat(network.kept.getFirst().toMap())
                .usingRecursiveComparison()
                .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
                .isEqualTo(thing);
        assertThat(network.kept.getLast().toMap().values()).containsOnly(2, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void anUpsertKeepsTheLastEventOfEachKey(String product) throws Exception {
        open(product);
        network.deploy(writing("table = latest, key = tag"), TICKS);

        network.send(LongStream.range(0, 2_000).toArray());
        network.close();

        assertThat(rows("select tag, n from latest order by n"))
                .containsExactly("k5,1993", "k6,1994", "k0,1995", "k1,1996", "k2,1997", "k3,1998", "k4,1999");
        assertThat(rows("select * from weir_progress")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void typesFillTheirOwnColumnsOfAnExistingTable(String product) throws Exception {
        open(product);
        sql(
                "create table stock (item_id int primary key, unit_price int, seen_at timestamp null, note varchar(9) default 'new')");
        network.deploy(writing("table = stock, key = itemId"), """
                select 1 as itemId, n as unitPrice from Tick(n < 1000);
                select 1 as itemId, n as seenAt from Tick(n >= 1000);
                """);

        network.send(5, 86_400_000, 6);

        awaitRows("select item_id, unit_price, cast(seen_at as date), note from stock", "1,6,1970-01-02,new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void refusedEventsBecomeDeadLettersAndTheRestAreWritten(String product) throws Exception {
        open(product);
        sql("create table ticks (tag varchar(5), n smallint primary key, check (n <> 77))");
        network.deploy(
                writing("table = ticks").replace(")\nprocessor", ") emits DeadLetter\nprocessor")
                        + "pojo sink: Sink\ndb -> sink\n",
                "create schema DeadLetter(text string, reason string);" + TICKS);

        network.send(LongStream.concat(LongStream.range(0, 200), LongStream.of(3, 100_000, 200))
                .toArray());

        awaitRows("select count(*), max(n) from ticks", "200,200");
        Await.equal(network.kept::size, 3);
        assertThat(network.kept)
                .extracting(row -> row.getString("text"))
                .containsExactly(
                        "{\"tag\":\"k0\",\"n\":77}", "{\"tag\":\"k3\",\"n\":3}", "{\"tag\":\"k5\",\"n\":100000}");
        assertThat(network.kept.getFirst().getString("reason")).startsWith("ticks refused an event: ");
    }

    @Test
    void aValueThatMariadbLacksDoesNotHoldUpTheRest() throws Exception {
        open("MARIADB");
        network.deploy(writing("table = ratios"), "select n, 1.0 / n as ratio from Tick;");

        network.send(0, 2);

        awaitRows("select n, ratio from ratios", "2,0.5");
        assertThat(faults()).singleElement().asString().contains("has no Infinity", "{\"n\":0,");
    }

    @ParameterizedTest
    @CsvSource({"H2,bigint", "H2,timestamp", "POSTGRESQL,timestamptz", "POSTGRESQL,bigint", "MARIADB,datetime"})
    void oldRowsArePurged(String product, String type) throws Exception {
        open(product);
        sql("create table ticks (tag varchar(5), n " + type + ")");
        network.deploy(writing("table = ticks"), TICKS);
        long nowMs = System.currentTimeMillis();
        network.send(
                LongStream.rangeClosed(1, 5_100).map(n -> nowMs - 3_660_000 - n).toArray());
        network.send(nowMs - 1_800_000, nowMs);
        awaitRows("select count(*) from ticks", "5102");

        network.deploy(writing("table = ticks, keepFor = 1 hour, timeField = n"), TICKS);

        awaitRows("select count(*) from ticks", "2");
    }

    /** No Oracle runs in the tests, so H2 takes its SQL in a mode of compatibility. It cannot take the upsert. */
    @Test
    void oraclesTablesInsertsAndPurgeRunOnH2InThatMode() throws Exception {
        open("H2");
        url += ";MODE=Oracle";
        String settings = "table = ticks, dialect = oracle";
        long nowMs = System.currentTimeMillis();
        network.deploy(writing(settings), TICKS);
        network.send(1, nowMs);
        awaitRows("select count(*) from ticks", "2");

        network.deploy(writing(settings + ", keepFor = 1 hour, timeField = n"), TICKS);

        awaitRows("select n from ticks", String.valueOf(nowMs));
        assertThat(Dialect.ORACLE.upsert("x", List.of("a"), List.of("a")))
                .isEqualTo("merge into x t using (select ? as a from dual) s on (t.a = s.a)"
                        + " when not matched then insert (a) values (s.a)");
    }

    @Test
    void sqlServerHasItsOwnUpsertAndPurge() {
        assertThat(Dialect.of("jdbc:sqlserver://host;databaseName=a")).isEqualTo(Dialect.SQLSERVER);
        assertThat(Dialect.SQLSERVER.upsert("x", List.of("a", "b"), List.of("a")))
                .isEqualTo(
                        "merge into x with (holdlock) t using (select ? as a, ? as b) s on (t.a = s.a)"
                                + " when matched then update set t.b = s.b when not matched then insert (a, b) values (s.a, s.b);");
        assertThat(Dialect.SQLSERVER.deleteBefore("x", "a", 9)).isEqualTo("delete top (9) from x where a < ?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            H2         | batch = 10                           | name the table to write to
            H2         | table = plain, key = id              | 'key' names 'id', which
            H2         | table = narrow                       | has no column for 'tag'. It has N.
            H2         | table = plain, keepFor = 1 min       | 'keepFor' and 'timeField' go together
            H2         | table = plain, keepFor = 1 min, timeField = tag | cannot tell a row's age
            H2         | table = plain, progressTable = "no.such" | set progressTable = ""
            H2         | table = plain, trust = "a.pem"       | Ask this driver for TLS in the url
            MARIADB    | table = plain, key = tag             | no primary key or unique index on exactly tag
            POSTGRESQL | table = plain, key = tag             | no primary key or unique index on exactly tag
            """)
    void aMistakeFailsTheDeployment(String product, String settings, String message) throws Exception {
        open(product);
        sql("create table plain (tag varchar(5), n bigint)", "create table narrow (n bigint)");

        assertThatThrownBy(() -> network.deploy(writing(settings), TICKS)).hasMessageContaining(message);
    }

    @Test
    void aMissingDriverIsNamedWithoutThePassword() {
        url = "jdbc:sqlserver://127.0.0.1:1;password=hidden";

        assertThatThrownBy(() -> network.deploy(writing("table = t"), TICKS))
                .hasMessageContainingAll("no driver takes the url jdbc:sqlserver://127.0.0.1:1.", "lib/")
                .hasMessageNotContaining("hidden");
    }

    @Test
    void namesStayNames() throws Exception {
        open("H2");
        network.deploy(writing("table = \"a\\\"; shutdown; --\""), "select n as `b\" int); --` from Tick;");

        network.send(4);

        awaitRows("select * from \"A\"\"; SHUTDOWN; --\"", "4");
    }
}
