package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Checkout;
import dev.weir.api.Row;
import dev.weir.cli.Cli;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTest extends JdbcTestBase {
    private static final String NAMES = "select n, name from Tick, sql:db['select name from people where id = ${n}'];";

    private void openWithPeople(String product) throws Exception {
        open(product);
        sql(
                "create table people (id int primary key, name varchar(40), credit_limit decimal(8, 2), joined timestamp null)",
                "insert into people values (1, 'Ann', 10.5, null), (2, 'Bob', 200, null)");
    }

    private List<Map<String, Object>> output() {
        return network.kept.stream().map(Row::toMap).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void valuesAreBoundAndRowsFillASchema(String product) throws Exception {
        openWithPeople(product);
        network.deploy(STRAIGHT + adapter(""), """
                create schema Person(id long, creditLimit double);
                select p.id as id, p.creditLimit * 2 as doubled
                from Tick as t, sql:db['select * from people where name = ${t.key} or id = ${n + 1}'] @type(Person) as p
                order by id;
                """);

        network.application.send(
                "Tick", List.of(Map.of("key", "x' or '1' = '1"), Map.of("key", "Bob", "n", 0), Map.of("n", 7)));

        assertThat(faults()).isEmpty();
        assertThat(output()).containsExactly(Map.of("id", 1L, "doubled", 21.0), Map.of("id", 2L, "doubled", 400.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void withoutASchemaTheSqlNamesTheColumns(String product) throws Exception {
        openWithPeople(product);
        network.deploy(STRAIGHT + adapter(""), """
                select name, loud from Tick,
                    sql:db['select p.name, upper(name) loud, credit_limit /* ${no} */ from people p where id >= ${n}']
                where credit_limit > 100 and name != key;
                """);

        network.send(1);

        assertThat(output()).containsExactly(Map.of("name", "Bob", "loud", "BOB"));
    }

    @Test
    void aColumnWithoutATypeTakesThatOfItsUse() throws Exception {
        openWithPeople("H2");
        network.deploy(STRAIGHT + adapter(""), """
                select credit * 2 as twice, sum(credit) as total, name || '!' as loud, max(credit) as most
                from Tick as t join sql:db['select id, name, credit_limit as credit, true as open from people'] as p on p.id = t.n
                where open and credit > 10 and name like 'A%';
                """);

        network.send(1);

        assertThat(output())
                .containsExactly(Map.of("twice", 21.0, "total", 10.5, "loud", "Ann!", "most", new BigDecimal("10.50")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL"})
    void anArrayIsOneValue(String product) throws Exception {
        openWithPeople(product);
        network.deploy(STRAIGHT + adapter(""), """
                create schema Group1(ids long[]);
                select name from Group1, sql:db['select name from people where id = any(${ids})'];
                """);

        network.application.send("Group1", List.of(Map.of("ids", List.of(2, 9)), Map.of("ids", List.of())));

        assertThat(faults()).isEmpty();
        assertThat(output()).containsExactly(Map.of("name", "Bob"));
    }

    @Test
    void answersAreCachedUnlessThatIsTurnedOff() throws Exception {
        openWithPeople("H2");
        network.deploy(STRAIGHT + adapter("cacheFor = 1 hour, cacheSize = 2"), NAMES);
        network.send(1, 2);
        sql("update people set name = 'changed'");

        network.send(1, 3, 1, 2);
        network.deploy(STRAIGHT + adapter("cacheFor = 0 sec"), NAMES);
        network.send(1);

        assertThat(network.kept)
                .extracting(row -> row.get("name"))
                .containsExactly("Ann", "Bob", "Ann", "Ann", "changed", "changed");
    }

    @Test
    void aCachedAnswerExpires() {
        AnswerCache cache = new AnswerCache(Duration.ofNanos(10), 5);
        AnswerCache.Question question = new AnswerCache.Question(null, Collections.singletonList(null));
        cache.put(question, List.of(), 100);

        assertThat(cache.get(question, 109)).isEmpty();
        assertThat(cache.get(question, 110)).isNull();
    }

    @Test
    void rowsLeaveAsTheyCameThoughTheDatabaseAndTheDeploymentChange() throws Exception {
        openWithPeople("H2");
        String nodes = STRAIGHT + adapter("cacheFor = 0 sec");
        String rules = """
                create schema Person(creditLimit double);
                select sum(creditLimit) as total
                from Tick#length(2), sql:db['select credit_limit from people where id = ${n}'] @type(Person);
                """;
        network.deploy(nodes, rules);
        network.send(1, 2);
        sql("update people set credit_limit = 1");

        network.send(1);
        network.deploy(nodes, rules);
        network.send(1);

        assertThat(network.kept).extracting(row -> row.get("total")).containsExactly(10.5, 210.5, 201.0, 2.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void aFaultyQueryIsReportedAndTheNextEventGoesOn(String product) throws Exception {
        openWithPeople(product);
        network.deploy(STRAIGHT + adapter(""), NAMES.replace("from Tick", "from Tick(n > 0)") + """
                select nope from Tick(n = 0), sql:db['select nope from people'];
                """);

        network.send(0, 1);

        assertThat(faults())
                .singleElement()
                .asString()
                .containsIgnoringCase("nope")
                .contains("The look-up in 'db' failed");
        assertThat(output()).containsExactly(Map.of("n", 1L, "name", "Ann"));
    }

    @Test
    void aResultWithoutEndIsRefused() throws Exception {
        open("H2");
        network.deploy(STRAIGHT + adapter(""), "select x from Tick, sql:db['select x from system_range(1, 1e15)'];");

        network.send(1);

        assertThat(faults()).singleElement().asString().contains("more than 100000 rows");
    }

    @Test
    void setupFillsTheEmbeddedDatabase() {
        network.deploy(STRAIGHT + """
                adapter db: jdbc(setup = "create table people (id int, name varchar); insert into people values (1, 'a;b');")
                """, NAMES);

        network.send(1);

        assertThat(output()).containsExactly(Map.of("n", 1L, "name", "a;b"));
    }

    @Test
    void theFormsOfJoinGiveTheirRowsThroughRestarts() {
        Path scenarios = Checkout.resource("engine/lookups.scenario.yaml");

        assertThat(Cli.weir("test", "--with-restarts", scenarios).lines())
                .singleElement()
                .asString()
                .matches("[1-9]\\d* passed, 0 failed");
    }

    @Test
    void theNetworkMustHaveTheDatabase() {
        assertThatThrownBy(() -> network.compile(STRAIGHT, NAMES))
                .hasMessageContaining(
                        "UNKNOWN_DATABASE: The rules of rules look rows up in 'db', which the network lacks.");
    }

    @Test
    void weirRunTakesADatabaseAndExplainShowsTheQuery() throws Exception {
        openWithPeople("H2");
        Path ticks = Files.writeString(folder.resolve("ticks.csv"), "n\n2\n");
        String login = ";USER=" + DatabaseServer.USER + ";PASSWORD=" + DatabaseServer.PASSWORD;

        Cli run = Cli.weir(
                "run", "-e", NAMES, "--input", "Tick=" + ticks, "--format", "csv", "--database", "db=" + url + login);

        assertThat(run.lines())
                .as(run.err())
                .containsExactly("statement,stream,time,n,name", "statement-1,insert,0,2,Bob");
        assertThat(Cli.weir("run", "-e", NAMES, "--input", "Tick=" + ticks).err())
                .contains("--database db=URL");
        assertThat(Cli.weir("explain", "-e", "create schema Tick(n int);" + NAMES)
                        .out())
                .contains("sql:db [select name from people where id = ?] with ");
    }
}
