package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Ports;
import dev.weir.network.DurableTestBase;
import dev.weir.network.NetworkTestBase;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A durable application writes to a table that has no key, so a repeat would show. */
class ExactlyOnceTest extends DurableTestBase {
    private static final String TALLY = "select count(*), count(distinct n), max(total) from ticks";
    private static final String RULES = "select n, count(*) as total from Tick;";

    private String url;

    private void deploy(String address, String rules) {
        network.deploy(HEADER + NetworkTestBase.FEED + """
                adapter db: jdbc(url = "%s", %s, table = ticks, batch = 50, timeout = 1 sec, cacheFor = 0 sec)
                processor rules: "rules.epl"
                feed -> rules -> db
                """.formatted(address, DatabaseServer.LOGIN), rules);
    }

    private void send(long first, long last) {
        network.send(LongStream.rangeClosed(first, last).toArray());
    }

    private void awaitTally(String expected) {
        Await.equal(() -> DatabaseServer.rows(url, TALLY), List.of(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void crashesNeitherLoseNorRepeatARow(String product) throws Exception {
        url = JdbcTestBase.newDatabase(product);
        deploy(url, RULES);

        for (int round = 0; round < 4; round++) {
            send(round * 500 + 1, round * 500 + 500);
            crash();
        }

        awaitTally("2000,2000,2000");
    }

    @Test
    void whatTheDatabaseMissedIsWrittenOnceTheAddressIsMended() throws Exception {
        url = JdbcTestBase.newDatabase("POSTGRESQL");
        deploy(url, RULES);
        send(1, 100);
        awaitTally("100,100,100");
        deploy("jdbc:postgresql://127.0.0.1:" + Ports.free() + "/absent", RULES);
        CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> send(101, 200));
        Await.value(() -> network.node("db").detail(), detail -> detail.contains("waiting for"));

        deploy(url, RULES);
        sending.join();
        crash();
        send(201, 201);

        awaitTally("201,201,201");
    }

    @Test
    void aJournalThatKnowsLessThanTheTableDoesNotHideNewEvents() throws Exception {
        url = JdbcTestBase.newDatabase("POSTGRESQL");
        deploy(url, RULES);
        send(1, 10);
        awaitTally("10,10,10");
        DatabaseServer.execute(url, "update weir_progress set written = 500");
        DatabaseServer.POSTGRESQL.crash();
        restart();

        CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> send(11, 20));
        DatabaseServer.POSTGRESQL.start();
        sending.join();

        awaitTally("20,20,20");
        assertThat(warnings()).contains("holds events up to number 500");
    }

    @Test
    void recoveryTakesALookupsAnswerFromTheJournal() throws Exception {
        url = JdbcTestBase.newDatabase("H2");
        DatabaseServer.execute(url, "create table prices (price int)", "insert into prices values (5)");
        deploy(url, """
                create schema Price(price long);
                select n, sum(price) as total from Tick, sql:db['select price from prices'] @type(Price);
                """);
        send(1, 2);
        DatabaseServer.execute(url, "update prices set price = 100");

        crash();
        send(3, 3);

        awaitTally("3,3,110");
    }
}
