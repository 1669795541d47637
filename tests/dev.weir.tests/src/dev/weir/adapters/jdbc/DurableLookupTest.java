package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.network.DurableTestBase;
import dev.weir.network.TestNetwork;
import dev.weir.network.journal.EventBatch;
import java.net.Socket;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A durable application asks a database once for each event, and its journal answers ever after. */
class DurableLookupTest extends DurableTestBase {
    private String url;

    private static String inMemory() {
        return "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1";
    }

    private void deploy(String database) throws Exception {
        url = database;
        DatabaseServer.execute(
                url, "create table prices (id int, price int)", "insert into prices values (1, 10), (2, 20)");
        network.deploy(
                STRAIGHT + "adapter db: jdbc(url = \"%s\", cacheFor = 0 sec, %s)".formatted(url, DatabaseServer.LOGIN),
                """
                create schema Price(price long);
                insert into Priced select price from Tick, sql:db['select price from prices where id = ${n}'] @type(Price);
                select sum(price) as total from Priced;
                """);
    }

    @Test
    void aReplayGetsTheSameAnswersAndTheSameFailures() throws Exception {
        deploy(inMemory());
        network.send(1, 2);
        DatabaseServer.execute(url, "alter table prices rename to away");
        network.send(2);
        DatabaseServer.execute(url, "alter table away rename to prices", "update prices set price = 1000");
        crash();
        network.send(1);
        assertThat(delivered("total")).containsExactly(10L, 30L, 1030L);
    }

    @Test
    void aRecordThatWasNotProcessedBeforeTheCrashAsksTheDatabase() throws Exception {
        deploy(inMemory());
        end(running -> running);
        try (Journal journal = Journal.open(disk, Path.of("/test/journal"), JournalOptions.DEFAULT)) {
            EventBatch batch = new EventBatch("feed");
            RowWriter tick = Rows.writer(EventType.of("Tick", new Property("n", Scalar.LONG)));
            tick.setLong(0, 2);
            batch.add(tick);
            journal.append(
                    System.currentTimeMillis(),
                    1,
                    batch.take(0, (event, reason) -> {}).encode());
        }
        network.recover();
        network.send(1);
        assertThat(delivered("total")).containsExactly(20L, 30L);
    }

    @Test
    void aStopWhileTheDatabaseIsAwayLeavesTheEventForTheNextStart() throws Exception {
        deploy(DatabaseServer.POSTGRESQL.newDatabase());
        network.send(1);
        DatabaseServer.POSTGRESQL.crash();
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 2);
            Await.value(() -> network.node("db").detail(), detail -> detail.contains("waiting for"));
            end(running -> running);
        } finally {
            DatabaseServer.POSTGRESQL.start();
        }
        network.recover();
        network.send(1);
        assertThat(delivered("total")).containsExactly(10L, 30L, 40L);
    }
}
