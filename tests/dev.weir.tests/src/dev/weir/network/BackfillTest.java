package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.journal.SimulatedDisk;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** State that comes from history: for a new deployment, and for a release that cannot use a snapshot. */
class BackfillTest extends DurableTestBase {
    private static final String ONLY_WATCHED = STRAIGHT.replace("rules -> sink", "rules\nrules[watched] -> sink");
    private static final String QUIET = "@Name('watched') select n as total from Tick(n < 0);\n";
    private static final String WATCHED = "@Name('watched') select sum(n) as total from Tick#length(%d);\n";

    private StateChanges backfill(String epn, String rules, long fromMs) {
        return network.deployDurably(network.compile(epn, rules), OptionalLong.of(fromMs));
    }

    /** A time that is after every record so far, and not after any later one. */
    private static long nextMillisecond() {
        long nowMs = System.currentTimeMillis();
        return Await.value(System::currentTimeMillis, timeMs -> timeMs > nowMs);
    }

    @Test
    void fillsAWindowAndPutsOutNothingOfThePast() {
        network.deploy(ONLY_WATCHED, QUIET);
        network.send(1, 2, 3);
        assertThat(backfill(ONLY_WATCHED, WATCHED.formatted(3), 0).filled()).containsExactly("watched");
        network.send(4);
        assertThat(delivered("total")).containsExactly(9L);
    }

    @Test
    void statementsThatAreKeptKeepMoreThanTheStretchHolds() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(100);
        long fromMs = nextMillisecond();
        network.send(1);
        assertThat(backfill(STRAIGHT, TOTAL + WATCHED.formatted(9), fromMs).filled())
                .containsExactly("watched");
        network.send(2);
        assertThat(delivered("total")).containsExactly(100L, 101L, 103L, 3L);
    }

    @Test
    void leavesNoGapAndNoRepeatWhileEventsFlow() throws InterruptedException {
        network.deploy(ONLY_WATCHED, QUIET);
        AtomicLong sent = new AtomicLong();
        Thread sender = Thread.ofPlatform().start(() -> {
            while (delivered.size() < 50) {
                network.send(sent.incrementAndGet());
            }
        });
        Await.until(() -> sent.get() > 1_000);
        backfill(ONLY_WATCHED, "@Name('watched') select n, count(*) as events, sum(n) as total from Tick;", 0);
        sender.join();
        assertThat(delivered("events")).isEqualTo(delivered("n"));
        assertThat(delivered("total").getLast()).isEqualTo(sent.get() * (sent.get() + 1) / 2);
    }

    @Test
    void fillsNamedWindowsTablesContextsAndPatterns() {
        network.deploy(ONLY_WATCHED, QUIET);
        network.send(1, 8, 2);
        backfill(ONLY_WATCHED, """
                create window Recent#length(3) as Tick;
                insert into Recent select * from Tick;
                create table Totals(total sum(long));
                into table Totals select sum(n) as total from Recent;
                create context ByKey partition by key from Tick;
                context ByKey insert into Counted select n, count(*) as events from Tick;
                @Name('watched') select Totals.total as total, b.events as events
                from pattern [a=Tick(n = 1) -> b=Counted(n = 15)];
                """, 0);
        network.send(15);
        assertThat(delivered("total")).containsExactly(25L);
        assertThat(delivered("events")).containsExactly(3L);
    }

    @Test
    void aNewReaderOfAKeptNamedWindowStartsFromThatWindow() {
        String window = "@Name('w') create window Recent#length(3) as Tick;\ninsert into Recent select * from Tick;\n";
        network.deploy(ONLY_WATCHED, window + QUIET);
        network.send(10, 20);
        long fromMs = nextMillisecond();
        network.send(30);
        String reader = "@Name('watched') select sum(n) as total from Recent;";
        assertThat(backfill(ONLY_WATCHED, window + reader, fromMs).filled()).isEmpty();
        network.send(40);
        assertThat(delivered("total")).containsExactly(90L);
    }

    @Test
    void historyFitsAnEventTypeAndAnAdapterThatHaveChanged() throws IOException {
        String sales = ONLY_WATCHED.replace("emits Tick", "emits Sale");
        network.deploy(sales, "create schema Sale(n int);\n" + QUIET);
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1, 2);
        }
        Await.equal(() -> network.node("rules").in(), 2L);
        backfill(
                sales.replace("feed", "shop"),
                "create schema Sale(note string, n long);\n@Name('watched') select sum(n) as total from Sale;",
                0);
        network.application.send("Sale", List.of(Map.of("n", 4)));
        assertThat(delivered("total")).containsExactly(7L);
    }

    @Test
    void aReplayFillsAgainAtTheSamePlace() throws IOException {
        network.deploy(ONLY_WATCHED, QUIET);
        network.send(1, 2);
        backfill(ONLY_WATCHED, WATCHED.formatted(9), 0);
        network.send(3);
        end(SimulatedDisk::kill);
        for (Path snapshot : files(".snapshot")) {
            disk.delete(snapshot);
        }
        network.recover();
        network.send(4);
        assertThat(delivered("total")).containsExactly(6L, 10L);
    }

    /** A later release would make another plan of the same text. Here another text stands in for that. */
    private void planDifferently(int version, String epn, String rules) {
        end(running -> running);
        network.archive.releases().set(version - 1, network.compile(epn, rules));
    }

    @Test
    void stateThatIsPlannedDifferentlyIsRebuiltThroughAllVersions() {
        network.deploy(ONLY_WATCHED, QUIET);
        network.send(100);
        network.deploy(ONLY_WATCHED, WATCHED.formatted(8));
        network.send(1, 2);
        planDifferently(2, ONLY_WATCHED, WATCHED.formatted(9));
        network.recover();
        network.send(3);
        assertThat(delivered("total")).containsExactly(1L, 3L, 6L);
        assertThat(warnings())
                .contains("plans the state of watched differently, so it has been rebuilt from the whole journal");
    }

    @Test
    void aRebuildSaysSoIfTheJournalDoesNotGoBackFarEnough() {
        network.deploy(NetworkTestBase.STRAIGHT, TOTAL + WATCHED.formatted(8));
        network.send(100);
        network.deploy(STRAIGHT, TOTAL + WATCHED.formatted(8));
        delivered.clear();
        network.send(1);
        planDifferently(1, STRAIGHT, TOTAL + WATCHED.formatted(9));
        network.recover();
        network.send(2);
        assertThat(delivered("total")).containsExactly(101L, 101L, 103L, 3L);
        assertThat(warnings()).contains("The journal goes back only to", "Rebuilt from the journal: watched.");
    }
}
