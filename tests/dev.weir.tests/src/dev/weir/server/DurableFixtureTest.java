package dev.weir.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Checkout;
import dev.weir.api.EventType;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.StatementCounters;
import dev.weir.engine.Rows;
import dev.weir.journal.Disk;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.journal.Snapshot;
import dev.weir.journal.SnapshotStore;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Outbox;
import dev.weir.network.journal.SavedState;
import dev.weir.project.TestFiles;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every release must recover the stored application, whose journal has a record of each kind. */
class DurableFixtureTest extends ServerTestBase {
    private static final String RULES = """
            create schema Tick(key string, n long, price double, open boolean, tags string[]);
            @Name('window') create window Seen#keepall as Tick;
            @Name('fill') insert into Seen select * from Tick;
            @Name('large') select n from Tick(n > 2);
            @Name('off') select n from Tick;
            """;

    private static final String NETWORK = """
            network App(durable = true, keepFor = 36500 days, snapshotEvery = 1 day)
            processor rules: "rules.epl"
            adapter out: file(path = "out.csv")
            rules[large] -> out
            """;

    /** Writes the fixture for a new format, into the folder given. */
    public static void main(String[] args) throws Exception {
        DurableFixtureTest run = new DurableFixtureTest();
        run.folder = Files.createTempDirectory("fixture");
        run.startServer();
        Path project = run.project("app", "rules.epl", RULES, "app.epn", NETWORK);
        run.client.deploy(project);
        run.client.send("app", "Tick", Map.of("key", "a", "n", 1, "price", 0.5, "open", true));
        run.send("app", 2);
        run.client.query("app", "delete from Seen where n = 2");
        run.client.setEnabled("app", "off", false);
        run.client.deploy(project);
        run.client.send("app", "Tick", Map.of("n", 3, "tags", List.of("x", "y")));
        run.send("app", 4);
        run.server.close();
        Path stored = run.home.resolve("applications/app");
        addWhatOnlyFaultsLeave(stored);
        Files.delete(stored.resolve("journal/lock"));
        Path target = Path.of(args[0]);
        TestFiles.copy(stored, "**", target.resolve("app"));
        TestFiles.copy(run.home.resolve("data/app"), "*", target);
        Home.deleteTree(run.folder);
    }

    private static void addWhatOnlyFaultsLeave(Path stored) throws IOException {
        try (Journal journal = Journal.open(Disk.REAL, stored.resolve("journal"), JournalOptions.DEFAULT)) {
            journal.append(0, 1, new Entry.Answered(1, new byte[] {1}, new byte[] {2}).encode());
            journal.append(0, 1, new Entry.Renumbered("gone", 40).encode());
        }
        SnapshotStore snapshots = new SnapshotStore(Disk.REAL, stored.resolve("snapshots"), 1);
        Snapshot last = snapshots.newest(damage -> {}).orElseThrow();
        SavedState saved = SavedState.read(last);
        Ledger ledger = Ledger.load(saved.ledger(), DurableFixtureTest.class.getClassLoader());
        ledger.outbox("gone").add(new Outbox.Letter(Rows.writer(EventType.of("Owed")), "Owed", "large", false));
        snapshots.write(
                last.number(),
                last.timeMs(),
                new SavedState(saved.version(), ledger.save(), saved.processors())::writeTo);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void format1Recovers(boolean withSnapshot) throws Exception {
        Path fixture = Checkout.resource("durable/format-1");
        server.close();
        TestFiles.copy(fixture.resolve("app"), withSnapshot ? "**" : "{journal/*,*}", home.resolve("applications/app"));
        TestFiles.copy(fixture, "*out.csv*", home.resolve("data/app"));
        startServer();
        send("app", 5);

        List<Map<String, Object>> rows = client.query("app", "select * from Seen");
        assertThat(rows).extracting(row -> row.get("n")).containsExactly(1, 3, 4, 5);
        assertThat(rows.get(0))
                .containsEntry("key", "a")
                .containsEntry("price", 0.5)
                .containsEntry("open", true);
        assertThat(rows.get(1)).containsEntry("tags", List.of("x", "y"));
        assertThat(home.resolve("data/app/out.csv")).hasContent("n\n3\n4\n5\n");
        ApplicationStatus status = client.status("app");
        assertThat(status.version()).isEqualTo(2);
        assertThat(status.node("rules").orElseThrow().statements())
                .filteredOn(each -> !each.enabled())
                .extracting(StatementCounters::name)
                .containsExactly("off");
        assertThat(status.journal().sequences()).isEqualTo(Map.of("out", 3L, "gone", withSnapshot ? 41L : 40L));
    }

    @Test
    void aRecordOfALaterFormatIsRefusedByName() {
        ByteBuffer record = new Entry.Clock().encode().put(0, (byte) 2);
        assertThatThrownBy(() -> Entry.decode(record))
                .hasMessageContaining("has format 2, and this release reads format 1");
    }
}
