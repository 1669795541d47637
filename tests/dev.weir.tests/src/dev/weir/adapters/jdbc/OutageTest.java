package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Ports;
import dev.weir.api.admin.LogEntry;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OutageTest extends JdbcTestBase {
    private static final String TALLY = "select count(*), count(distinct n), min(n), max(n) from ticks";

    @ParameterizedTest
    @EnumSource
    void aCrashInMidStreamLosesNothingAndRepeatsNothing(DatabaseServer server) throws Exception {
        open(server.name());
        network.deploy(writing("table = ticks, batch = 200"), TICKS);
        network.send(LongStream.rangeClosed(1, 9_000).toArray());
        Await.value(() -> rows("select 'some' from ticks limit 1"), rows -> rows.contains("some"));

        server.crash();
        CompletableFuture<Void> sending = CompletableFuture.runAsync(
                () -> network.send(LongStream.rangeClosed(9_001, 22_000).toArray()));
        Await.value(() -> network.node("db").detail(), detail -> detail.contains("waiting for"));
        assertThat(sending).as("the sender is held back").isNotDone();
        server.start();
        sending.join();

        awaitRows(TALLY, "22000,22000,1,22000");
        assertThat(faults()).isNotEmpty().allMatch(fault -> fault.endsWith("Events wait, and Weir tries again."));
        Await.value(() -> network.node("db").detail(), detail -> !detail.contains("waiting"));
    }

    @ParameterizedTest
    @EnumSource
    void aCommitWhoseAnswerIsLostIsNotRepeated(DatabaseServer server) throws Exception {
        open(server.name());
        try (FlakyLine line = new FlakyLine(server.port())) {
            network.deploy(writing("table = ticks, batch = 5").replace(":" + server.port(), ":" + line.port()), TICKS);

            network.send(LongStream.rangeClosed(1, 600).toArray());

            Await.equal(() -> rows("select max(n) from ticks").getFirst(), "600");
            assertThat(rows(TALLY)).containsExactly("600,600,1,600");
            assertThat(line.cuts()).isGreaterThan(4);
            network.close();
        }
    }

    @Test
    void anApplicationStartsWithoutItsDatabaseAndALookupWaitsForIt() throws Exception {
        open("POSTGRESQL");
        DatabaseServer.POSTGRESQL.crash();
        network.deploy(STRAIGHT + adapter(""), "select twice from Tick, sql:db['select 2 * ${n} as twice'];");

        CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> network.send(21));
        Await.value(() -> network.node("db").detail(), detail -> detail.contains("waiting for"));
        DatabaseServer.POSTGRESQL.start();
        sending.join();

        assertThat(network.kept).extracting(row -> row.get("twice")).containsExactly(42L);
    }

    @Test
    void stoppingDoesNotWaitForEverAndSaysWhatIsLeft() throws Exception {
        url = "jdbc:postgresql://127.0.0.1:" + Ports.free() + "/absent";
        network.deploy(
                writing("table = ticks, timeout = 1 sec"),
                "select n from Tick(n > 0); select n from Tick(n = 0), sql:db['select 1 as one'];");
        network.send(1, 2, 3);
        CompletableFuture<Void> waiting = CompletableFuture.runAsync(() -> network.send(0));
        Await.equal(() -> network.node("rules").in(), 4L);

        network.close();

        waiting.join();
        assertThat(network.log)
                .extracting(LogEntry::message)
                .anyMatch(line -> line.contains("stopped with 3 events not written"))
                .anyMatch(line -> line.contains("The look-up in 'db' failed: the adapter"));
    }
}
